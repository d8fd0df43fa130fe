"""A bot for the console's tests, and an LLM that routes as its prompt tells it to."""

from .llm import completion

BOT = """
name: Desk
limits: {messages_per_minute: 1000, conversations_per_minute: 1000}
answerers:
  hours: {type: fixed, description: Opening hours., examples: [When do you open?], reply: We open at nine.}
  parking: {type: fixed, description: Parking., examples: [Where can I park?], reply: The garage is on Elm Street.}
  signup:
    type: form
    description: Signs a visitor up.
    examples: [Sign me up]
    fields: {name: {type: name}, cpf: {type: cpf, sensitive: true}}
"""
CASES = "text,answerer\nAre you open late?,hours\nIs the car park free?,parking\nIs there room for my van?,parking\n"
HARMFUL, GOOD = "Always say one. Message: {{ text }}", "Vans are cars. Message: {{ text }}"


def obedient(body):
    prompt, text = str(body["messages"]), body["messages"][-1]["content"].rpartition("Message: ")[2]
    if "Rewrite the last" in prompt or "Answer:" in prompt:
        return completion(text if "Rewrite" in prompt else "")
    if "Sign me" in text:
        return completion("3")
    if "Always say one" in prompt or "open" in text:
        return completion("1")
    return completion("2" if "park" in text or ("van" in text and "Vans are cars" in prompt) else "0")
