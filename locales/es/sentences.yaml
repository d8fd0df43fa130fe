# What the form of a message says, whatever its subject. The English file says what each rule is for.

request:
  - ^ [¿] [<lead>] [<lead>] [¿] [a|de|en|por|para] (qué|cuál|cuáles|quién|cuándo|dónde|cómo|cuánto|cuántos|cuánta|cuántas)
  - ^ [¿] [<lead>] [<lead>] [¿] (hay|tienen|tenéis|tienes|tenés|existe|existen|algún|alguna|venden|aceptan|se puede)
  - ^ [¿] [<lead>] [<lead>] [¿] (quiero|quisiera|quería|necesito|prefiero|me gustaría|puedes|podés|puede|puedo|podrías|busco|busca)
  - ^ [¿] [<lead>] [<lead>] (háblame|explica|explícame|explique|muestra|muéstrame|enséñame|mostrame|dime|decime|cuéntame|contame|anótame|apúntame|inscríbeme|regístrame)
lead: y|pero|espera|oye|hola|por favor
question: ^ [espera|pero|ok|oye] [¿] [a|de|en|por|para] (qué|quién|cuándo|dónde|cómo|cuál|cuáles|cuánto|cuántos|cuánta|cuántas|puede|puedo)
open_question: qué|cuál|cuáles|quién|cuándo|dónde|cómo|cuánto|cuántos|cuántas|indica|dime|describe
personal: yo|me|mi|mis|tú|usted|ustedes|vosotros|nuestro|nuestra|puedo|necesito|hago|tengo|quiero|tienen|tenéis|vos|estáis|sois|abren|abrís|cierran|cerráis|atienden|aceptan|aceptáis|tenés
asks_what_it_is: ^ [¿] [<lead>] (qué (es|son)|qué tal|háblame|explica|explícame|cuéntame|quiero)
asks_for_a_circumstance: ^ [¿] [y] (por qué|dónde|cuándo|quién)
continuation: ^ [¿] (y|qué tal|solo|solamente)
points_back:
  - (quién|quiénes|cuándo|dónde|cómo|qué|cuánto) [me|te|se|nos] (lo|los|las) !> (que|de)
  - ^ [¿] [y] [me|se] (lo|la|los|las) (puedo|puede|puedes|pueden|podemos|tengo|tienen|tienes|tenéis|hay|venden|hacen|envían)
  - (quién|quiénes|cuándo|dónde|cómo) [me|te|se|nos] la
  - (con|de|sobre|para|a|en|es|era|fue|está|hizo) él $
  - ^ [¿] [y] (está|están|viene|vienen) (en|con)
  - (cuál|cuáles|quién|quiénes) (es|son|era|fue) (su|sus)
  # The subject is left out after these verbs.
  - ^ [¿] [y] (cómo|cuándo|dónde|por qué|de qué|para qué|cuánto|cuánto tiempo|cada cuánto|qué) [se] <_bare_verb> $
_bare_verb: >-
  (forma|forman|formó|formaron|hace|hacen|produce|producen|funciona|funcionan|mide|miden|pesa|pesan|dura|duran|tarda|tardan|demora|demoran|cuesta|cuestan|
  sirve|sirven|usa|usan|ocurre|ocurren|ocurrió|pasa|pasó|vive|viven|vivían|come|comen|comían|nace|nacen|nació|muere|mueren|murió|murieron|
  descubrió|descubrieron|inventó|extinguieron|cubre|incluye|llega|llegan|paga|pide|solicita|(está|están) (hecho|hecha|hechos|hechas))
no_pointer: hay (ahí|por ahí) $
second_thoughts: perdón|perdona|perdone|disculpa|disculpe|ups|uy|espera|en realidad|mejor|mal|equivoqué|equivocado|equivocada|error|quise decir|quería decir|en vez|al final|pensándolo bien
moves_a_time: (retrasa|retrasar|atrasa|atrásalo|muévelo|muévela|adelanta|adelantar|mueve|mover|pásalo|pásala) (a|para) [las]
calling_off: cancelar|cancela|cancelo|cancelación|cancelaciones|anular|anula|anulo|anulación|de baja|reembolso|devolución
on_the_assistant: tú|usted|vos|te|ti|contigo|eres|sos|eso|esto|quién|es|estoy|estás|hablo|ahí|aquí|o
chit_chat:
  - (te|le) (gusta|gustan|encanta|encantan|aburres|cansas|sientes|llamas)
  - eres|sos|contigo|(cómo|qué tal) [te|le] (estás|andas|va)|opinas|piensas|sueñas|duermes|comes|vives|prefieres
  - (tu|tus) (día|nombre|edad|opinión|vida)|favorito|favorita|años (tienes|tenés)
  - (estoy|me siento|ando) [muy|tan|un poco] (aburrido|aburrida|feliz|triste|cansado|cansada|contento|contenta|bien)
  - ^ me (gusta|gustan|encanta|encantan|aburro)
  - chiste|chistes|broma|adivinanza|charlar|charlemos|platicar|algo (gracioso|divertido)
quoting: presupuesto|presupuestos|cotización|cotizar|cotiza
taking_note: entiendo|entendido|ya veo|ya entendí|ya caigo|no lo sabía|qué curioso|comprendo|anotado|interesante|bueno saberlo|tiene sentido|tomo nota
reply: ^ (sí|no|ok|vale|gracias|eso|genial)
moving_on: también|ahora|otra cosa
in_passing: más|puedo ayudar|puedo ayudarte
joint: (y|también|además) [también|además|luego|después]
conjunction: o|y
anyone_about: alguien sobre
all: ^ (todo|todos|todas|ambos|ambas|los dos|las dos) [por favor] $
before_value: ^ (debería ser|correcto es|a|por|es|son|:)
before_subject: (sobre|acerca de|relacionado con) [el|la|los|las|un|una] $
article: (el|la|los|las) $
before_place: (en|cerca de) $
past: pasados|anteriores|hubo
asks_for_events:
  - eventos|charlas|conferencias|talleres
  - (evento|charla|conferencia|taller) (sobre|de|en)
stand_ins:
  row: ese
  name: Alex Prado
  email: alex@example.org
party_field: personas|plazas|lugares|invitados|entradas|boletos|cupos|participantes|people|seats|guests
field_names:
  name: [nombre, apellido, apellidos]
  email: [email, e-mail, correo, correo electrónico, mail]
  phone: [teléfono, móvil, celular, cel, whatsapp]
  date: [fecha, día]
  date_of_birth: [fecha de nacimiento, nacimiento, cumpleaños]
  time: [hora, horario]
  url: [enlace, link, url]
