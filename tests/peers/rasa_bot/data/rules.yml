version: "3.1"
rules:
  - rule: menu
    steps: [{intent: ticket_problem}, {action: utter_menu}]
  - rule: where
    steps: [{intent: where_is_it}, {action: utter_where}]
  - rule: open the form
    steps: [{intent: refund}, {action: refund_form}, {active_loop: refund_form}]
  - rule: close the form
    condition: [{active_loop: refund_form}]
    steps:
      - action: refund_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_refunded
