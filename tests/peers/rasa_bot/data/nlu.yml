version: "3.1"
nlu:
  - intent: ticket_problem
    examples: |
      - I have a problem with my ticket
      - something is wrong with my order
      - my ticket has a problem
  - intent: refund
    examples: |
      - I want a refund
      - give me my money back
  - intent: where_is_it
    examples: |
      - where is my ticket
      - I cannot find the ticket that I bought
  - intent: inform
    examples: |
      - AB123
      - I fell ill
