# What a message says of a table's rows without giving a value. The English file says what each kind of rule is for.

_it: (ello|ella|eso|ese|esa|esto|ellos|ellas)

ask_price:
  - cuánto [me|nos] (cuesta|cuestan|vale|valen|es|sale|salen|está|cobra|cobran|costaría|hay que pagar)
  - (precio|precios|valor|coste|costo|cuesta|cuestan|tarifa|hay que pagar|a (cuánto|cómo) (está|están|sale|salen)|cuánto $)
ask_place:
  - (dónde|adónde|ubicación|ubicado|ubicada)
  - (qué|cuál|el) => (lugar|sitio) >> [es] [?] $
ask_address: (dirección|domicilio|calle)
ask_venue: (local|sala|salas|auditorio|edificio|escenario|recinto|sede)
ask_city: (ciudad|ciudades)
ask_area: (barrio|colonia|región|zona)
ask_when: (cuándo|(qué|cuál|cuáles|cualquier) (día|días)|fecha|fechas)
ask_time: (qué horas|qué hora|horario|horarios|hora|empieza|empiezan|comienza|comienzan|inicia|arranca|sale)
ask_end: (termina|terminan|acaba|acaban|finaliza|hasta (cuándo|qué hora)|llega|llegada)
ask_duration: (cuánto [tiempo] (dura|duran|tarda)|cuánto tiempo|cuántos minutos|cuántas horas|duración|dura|duran|dure|duren)
ask_hours: (horario de (apertura|atención)|abre|abren|abrís|cierra|cierran|cerráis|abierto)
ask_person:
  - quién [lo|la] [va a] [es|da|dar|presenta|habla|enseña|imparte|dicta|dirige|lleva|guía|organiza|toca] !> (fabrica|puede)
  - (ponente|ponentes|conferenciante|conferencista|expositor|profesor|profesora|instructor|instructora|monitor|monitora|profe|tallerista|autor|autora)
ask_audience: (para quién|quién puede (ir|participar)|edad|edades|público|apto|apta)
ask_level: (nivel|dificultad)
ask_language: (idioma|idiomas|lengua|lenguas)
ask_topic: (tema|temas|temática|categoría|categorías|género|géneros)
ask_type: ((tipo|tipos) [de]|formato)
ask_brand: (marca|marcas|fabricante|fabricantes|quién [lo|la] fabrica)
ask_weight: (cuánto pesa|cuántos (kilos|kg)|peso|pesa|pesan)
ask_height: altura
ask_size: (tamaño|tamaños|talla|tallas|talle|talles|cuánto mide|cuántas pulgadas|dimensiones|medidas)
ask_rating: (cuántas estrellas|estrellas|valoración|valoraciones|calificación|puntuación)
ask_phone: (teléfono|contacto|número de (teléfono|contacto)|whatsapp|llamar)
ask_email: (email|e mail|correo [electrónico])
ask_url: (web|sitio web|enlace|link|página)
ask_postcode: código postal
ask_internet: (wifi|wi fi|internet)
ask_parking: (aparcamiento|estacionamiento|parking|parqueadero|garaje|cochera)
ask_food: (cocina|comida)
ask_year: (año|años|añada|lanzamiento|publicado)
ask_description: (descripción|resumen|sinopsis)
ask_seats:
  - ((todavía|aún) (hay|tienen|quedan|queda)|quedan|queda|hay) (plaza|plazas|lugar|lugares|sitio|cupo|cupos|entradas|boletos) [libres]
  - ((cuántas|cuántos) (plazas|lugares|cupos|entradas|boletos|personas)|capacidad|aforo|lleno|llena|agotado|agotada|agotadas|en stock|hay stock)
  - ^ [¿] [y] [te|les|os] (queda|quedan) [alguno|alguna] [?] $

lead_person: (con|por|de)
lead_place: (en|cerca de|cerca del)
lead_origin: (de|desde|saliendo)
lead_destination: (a|para|hasta|hacia)
lead_time: (empieza|empiezan|empiece|comienza|comience|sale|salga|salir)
lead_end: (termina|terminan|termine|acaba|acabe|llega|llegue|llegar)

_cheap: (barato|barata|baratos|baratas|baratito|económico|económica|económicos|económicas|asequible|accesible de precio)
_dear: (caro|cara|caros|caras|costoso|costosa)
_light: (ligero|ligera|ligeros|ligeras|liviano|liviana)
_heavy: (pesado|pesada|pesados|pesadas)
_short: (corto|corta|cortos|cortas|breve|rápido|rápida)
_long: (largo|larga|largos|largas)
# "Más barato" is a comparative after one of these, and otherwise a superlative.
_some: (algo|alguno|alguna|uno|una|otro|otra|cosa|nada|opción)

least_price: ["<_some> !=> (más <_cheap>|menos <_dear>)", (menor|mejor) precio|cuesta menos]
most_price: ["<_some> !=> más <_dear>", mayor precio|cuesta más]
less_price: ["<_some> => (más <_cheap>|menos <_dear>)", (muy|demasiado) <_dear>]
more_price: <_some> => más <_dear>
low_price: (<_cheap>|no muy <_dear>|por precio)
high_price: (caro|caros|caras|de lujo|de gama alta)
least_weight: ["<_some> !=> (más <_light>|menos <_heavy>)", menor peso|pesa menos]
most_weight: ["<_some> !=> más <_heavy>", mayor peso|pesa más]
less_weight: ["<_some> => más <_light>", (muy|demasiado) <_heavy>]
more_weight: <_some> => más <_heavy>
low_weight: <_light>
least_size: <_some> !=> más (pequeño|pequeña|chico|chica)
most_size: <_some> !=> más (grande|grandes)
less_size: <_some> => más (pequeño|pequeña|chico|chica)
more_size: <_some> => más grande
low_size: (pequeño|pequeña|compacto|compacta)
high_size: (grande|grandes)
least_duration: <_some> !=> (más <_short>|menor duración|dura menos)
most_duration: <_some> !=> (más <_long>|mayor duración|dura más)
less_duration: <_some> => más <_short>
more_duration: <_some> => más <_long>
low_duration: (corto|corta)
most_rating: (mejor (valorado|valorada|valorados|valoración|calificado|calificación|puntuación)|más estrellas)
least_rating: peor (valorado|valorada|valoración|calificación|puntuación)
least_when: ["<_some> !=> más (temprano|pronto|antiguo|antigua)", primer|primero|primera|primeros|primeras]
most_when: ["<_some> !=> más (tarde|reciente|nuevo|nueva)", último|última]
less_when: ["<_some> => más (temprano|pronto)", antes de (eso|ese|esa)]
more_when: ["<_some> => más (tarde|adelante|reciente|nuevo|nueva)", después de (eso|ese|esa)|y después $]
least_next: (próximo|próxima|próximos|próximas|siguiente) !> (día|días|semana|semanas|finde|mes|meses|año|página|a|al)
least_named: <_some> !=> (menos|mínimo|menor)
most_named: <_some> !=> (más|máximo|mejor|mayor)
less_named: <_some> [con] => menos
more_named: <_some> [con] => más

cue_count: (cuántos|cuántas|número de|cantidad)
cue_compare: (compara|compare|comparar|compárame|comparación|diferencia|diferencias|versus|vs)
cue_afresh: (empezar (de nuevo|de cero|otra vez)|nueva búsqueda|(muestra|muéstrame|mostrar|enséñame|ver|lista) (todo|todos|todas) $|(borra|quita|limpia|cancela|olvida) [la|mi|esa|los] (búsqueda|filtros))
cue_indifferent: ([me] da (igual|lo mismo)|no [me] importa|sin preferencia|cualquier|cualquiera|no (hace falta|necesito)|(olvida|quita|ignora) (el|la|lo))
cue_same:
  - (mismo|misma)
  - ^ [¿] [y] [hay] (alguno|alguna|algunos|algunas) (por|con|sin|hasta|de|en|que)
  - ^ [¿] [y] hay (en|de|para|con|sin|por)
cue_adds: ^ [¿] [y|pero|solo] con
cue_every: (todo|todos|todas|ambos|ambas|los dos|las dos)
cue_about_it:
  - (<_it>|allí|ahí|^ [¿] [y|pero] (está|viene|acepta|admite|sirve|tiene|incluye|será))
  - ^ [¿] [y|pero] es !> (en|de|del|con|sobre|hoy|mañana)
cue_others: (llevar|traer|pagar) !=> (algo|algún|alguno|alguna|algunos|algunas|otro|otra|otros|otras|qué más|cuáles|cuál de (ellos|ellas|esos|esas)|en (vez|lugar))
cue_the_other: (el|la|del|al|mi) (otro|otra)
cue_ranked_by: (por|según|en cuanto a)
cue_or: (o|u)
cue_change: (cambia|cambie|cambiar|cámbialo|cámbiala|modifica|modificar|reduce|reducir|solo|solamente)
cue_more_seats: (más|añade|añadir|agrega|agregar|suma|sumar|otro|otra)
_comes: (viene|vendrá|irá|va [a (venir|ir)]|quiere (venir|ir)|se (apunta|anota|suma|une|viene))
cue_one_more:
  - (también <_comes>|<_comes> también) (mi|un|una)
  - (también <_comes>|<_comes> también) [conmigo] $
  - se (apunta|anota|suma|une) (mi|un|una)
  - (apunta|anota|inscribe) también a (mi|un|una)
  - (añade|agrega|suma) [también] a (mi|un|una)
cue_instead: (cámbiame|cámbianos|cámbiala|cámbialo|cambiarme|cambiarla|cambiarlo|cambiar [mi|la] reserva|pásame (a|al)|mejor|prefiero|en (vez|lugar) de|en su lugar)
cue_when_it_is: (qué hora|cuándo|qué día) (es|son|será|empieza|empiezan|comienza|comienzan)
cue_from_today: (este|esta|próximo|próxima|que (viene|entra)|entrante|pasado)
cue_next_day: (día (siguiente|después)|al otro día)
cue_next_week: (semana|finde) siguiente
cue_next_month: mes siguiente
cue_for_me: (para mí|recomienda|recomiendas|recomiéndame|recomendar|sugieres|sugerir|mis intereses)
cue_reason: (porque|ya que|es que|puesto que)
cue_what: (^ [¿] [y]|con|de|en|para|a) (cuál|qué)
