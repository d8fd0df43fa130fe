# The bot whose data the samples beside it hold.
name: Sample
retention: {conversation_days: null}
answerers:
  hours: {type: fixed, description: Opening hours., examples: ["When do you open?"], reply: We open at nine.}
  events: {type: events, description: Finds talks and books seats., sources: [events.csv]}
  signup:
    type: form
    description: Signs a visitor up.
    examples: [Sign me up]
    fields: {name: {type: name}, email: {type: email}}
