# The probes on which a model earns a step's calls. locales/en/probes.yaml says what each field is for.

completion:
  - {text: "¿Cuándo se construyó el faro?", answer: "1861", has: faro, right: El faro se construyó en 1861.}
  - {text: "¿Cuánto cuesta la matrícula?", answer: 40 euros, has: matrícula, right: La matrícula cuesta 40 euros.}
  - {text: "¿Quién dirige la panadería?", answer: Nuria Campos, has: panadería, right: Nuria Campos dirige la panadería.}
  - {text: "¿A qué hora abre la piscina?", answer: "7:15", has: piscina, right: "La piscina abre a las 7:15."}
  - {text: "¿Cuántas camas tiene el hostal?", answer: "24", has: hostal camas, right: El hostal tiene 24 camas.}
  - {text: "¿Dónde es la final?", answer: Quito, has: final, right: La final es en Quito.}

correction:
  - history: [["¿Hay clases de yoga en Rosario?", "Hay dos. ¿Quieres reservar una?"]]
    text: y de pilates?
    has: pilates Rosario
    lacks: yoga
    right: ¿Hay clases de pilates en Rosario?
  - history: [["¿Qué llevo a la excursión?", "Lleva agua. También necesitarás botas, porque hay barro."]]
    text: las puedo alquilar?
    has: alquilar botas
    right: ¿Puedo alquilar las botas?
  - history: [["¿Puedo devolver una chaqueta?", "Sí, en cualquier tienda."]]
    text: y sin el recibo?
    has: devolver chaqueta recibo
    right: ¿Puedo devolver la chaqueta sin el recibo?
  - history: [["Mi impresora se atasca.", "Abre la bandeja y saca el papel."]]
    text: está en garantía?
    has: impresora garantía
    right: ¿Mi impresora está en garantía?
  - history: [["¿Cuánto cuesta el abono mensual para adultos?", "Cuesta 45 euros."]]
    text: y para estudiantes?
    has: abono mensual estudiantes
    lacks: adultos
    right: ¿Cuánto cuesta el abono mensual para estudiantes?
  - text: venden bocadiyos sin gluten
    has: bocadillos
    right: ¿Venden bocadillos sin gluten?
  - history: [["¿El gimnasio tiene duchas?", "Sí, en la planta baja."]]
    text: y taquillas?
    has: gimnasio taquillas
    lacks: duchas
    right: ¿El gimnasio tiene taquillas?
  - history: [["¿Puedo llevar un perro en el barco?", "Sí, con correa."]]
    text: y en el tren?
    has: perro tren
    lacks: barco
    right: ¿Puedo llevar un perro en el tren?
  - history: [["Busca vuelos a Lima en junio.", "Encontré doce."]]
    text: y en agosto?
    has: vuelos Lima agosto
    lacks: junio
    right: Busca vuelos a Lima en agosto.
  - text: donde puedo renovar mi pasaprote
    has: pasaporte renovar
    right: ¿Dónde puedo renovar mi pasaporte?
  - history:
      - ["¿Cuándo abre la farmacia el lunes?", "A las ocho."]
      - ["¿Cuándo cierra el banco el sábado?", "A mediodía."]
    text: y el domingo?
    has: banco domingo
    lacks: farmacia sábado
    right: ¿Cuándo cierra el banco el domingo?
  - history: [["¿Cómo cambio mi contraseña?", "En Ajustes."]]
    text: y mi foto?
    has: cambio foto
    lacks: contraseña
    right: ¿Cómo cambio mi foto?

answerers:
  clases:
    description: Encuentra clases de deporte.
    slots: {deporte: [Natación, Yoga, Escalada], dia: days, precio: amount}
  socio:
    description: Da de alta a un socio.
    slots: {nombre: name, personas: number}

understanding:
  - text: hay algo en la piscina pasado mañana?
    right: '{"acts": ["search"], "answerer": "clases", "values": [{"slot": "deporte", "value": "Natación"}, {"slot": "dia", "value": "2027-03-05"}]}'
  - text: me sales con cosas que ni te pregunté
    right: '{"acts": ["misheard"]}'
  - text: iríamos mi hermano, su mujer y un servidor
    asker: socio
    question: ¿Para cuántas personas?
    right: '{"acts": ["give"], "answerer": "socio", "values": [{"slot": "personas", "value": "3"}]}'
  - text: quién pintó el techo de la Capilla Sixtina?
    right: '{"acts": ["ask"]}'
  - text: quería subir por una de esas paredes con cuerda
    right: '{"acts": ["search"], "answerer": "clases", "values": [{"slot": "deporte", "value": "Escalada"}]}'
  - text: ponlo a nombre de David Okada, que paga él
    asker: socio
    question: ¿Cómo te llamas?
    right: '{"acts": ["give"], "answerer": "socio", "values": [{"slot": "nombre", "value": "David Okada"}]}'
  - text: lo consulto con la almohada y te cuento
    right: '{"acts": ["not_now"]}'
