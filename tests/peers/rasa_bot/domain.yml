version: "3.1"
intents: [ticket_problem, refund, where_is_it, inform]
slots:
  order: {type: text, mappings: [{type: from_text, conditions: [{active_loop: refund_form, requested_slot: order}]}]}
  reason: {type: text, mappings: [{type: from_text, conditions: [{active_loop: refund_form, requested_slot: reason}]}]}
forms:
  refund_form: {required_slots: [order, reason]}
responses:
  utter_menu:
    - text: Pick what you need.
      buttons: [{title: A refund, payload: /refund}, {title: Find my ticket, payload: /where_is_it}]
  utter_where: [{text: It is under Orders., image: "https://example.org/orders.png"}]
  utter_ask_order: [{text: "Your order code, please."}]
  utter_ask_reason: [{text: Tell me the reason.}]
  utter_refunded: [{text: "Refunded {order}: {reason}"}]
