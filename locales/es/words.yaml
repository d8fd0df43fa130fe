# Plain vocabulary. The English file says what each list is for.

function: >
  a ahi ahora al algo algun alguna algunas alguno algunos alli aquel aquella aqui aun como con cual cuales cuando cuanta cuantas
  cuanto cuantos de del desde donde e el ella ellas ello ellos en entre era eres es esa esas ese eso esos esta estan estar estas
  este esto estos estoy estais sois favor fue fueron gustaria ha habia habra han hasta hay he la las le les lo los mas me mi mis mucho muy
  ni no nos nuestra nuestro o os para pero podria por porque puede pueden puedes puedo que quien quienes quiero quisiera
  saber se sea ser si sin sobre somos son soy su sus tambien te teneis tenemos tener tenes tengo ti tiene tienen tienes tu tus
  un una unas uno unos usted ustedes va van vos y ya yo
  hola espera dime cuentame hablame muestrame explica explicame explique
interjections: ah ay bah buah eh ehm ey guau hala jaja jajaja jeje jo mmm oh ojo órale oye uf uff ups uy vaya che
# It also has the Spanish words that another language's lists have, so that they do not speak for that language alone.
everyday: >
  hola ola gracias adiós chao chau ayuda bueno buenos buenas buen día días tarde tardes noche noches hoy mañana vale luego dale
  necesito da dos has ve pelo
marks: '[¿¡ñ]|ión|ía|\b(qué|cómo|es|la|las|y|va|más|dame|dime)\b'
lacking: sin
borrowed: ""
negations: no ni nunca nada ningún ninguno ninguna jamás tampoco
# "Él" is left out, because without its accent it is the article. It is in `points_back` of sentences.yaml.
pronouns: ella ellos ellas ello eso esto
pointers: ese esa esos esas allí allá ahí
events: >
  evento eventos charla charlas conferencia conferencias encuentro encuentros actividad actividades espectáculo espectáculos
  programación programa programado programados agenda cartelera plan planes pasa pasando ocurre algo cosa
idle: >
  acá además amiga amigo amigos andaba ando aprender asistir ayuda ayudar ayudarme bien buen buena buenas bueno buenos busca buscaba buscando
  buscar busco búscame cada cambia cerca comprar conocer cosas creo cualquier dame dar decir decirme dentro detalles diferente disponible
  disponibles dice diga encontrar entonces enséñame estaba excepto existe existen genial gente gusta gustan haber habrá hace hacen hacer hacéis haya
  idea información interesa interesan interesada interesado interesante ir lista listar lugar lugares mejor mirar mismo modelo modelos
  mostrar mostrarme muestra necesito necesitamos nuevo ofrece ofrecen ofrecéis opción opciones organizan pensando podemos podrías posible prefiero
  preferencia previsto producto productos pues queda quedan queremos quería quizá quizás recomienda recomiendas recomendar relacionado sean será sería siempre
  sitio solo solamente sugerencia sugieres tal tema tenga tengan tendrán tienda tipo total usar vamos venden ver vez viaje visitar voy apetece acerca
  ahorita averiguar buscamos cambiar casualidad conseguir consulta consultar contar cuentan dan decime déjame deseo duda enseña favorito fijate gracias
  hablar igual llevar manejan mostrame necesitaba necesitaría nomás ocupo ofreces pásame podés podéis podrían poner ponme porfa preferiría pregunta preguntar probar practicar
  querés quieres realmente recomendás recomiéndame salvo simplemente sirva sirve tendrá tendrás tendría tendrían tenían vendéis vende vendes verdad
faq_question: pregunta preguntas duda p
faq_answer: respuesta respuestas r

beginner: principiante principiantes sencillo sencilla sencillos simple básico básica básicos básicas
expert: experto experta expertos técnico técnica técnicos técnicas avanzado avanzada avanzados avanzadas
around_a_level: para en términos nivel
researcher: investigador investigadora ambos
and: "y"
overview: causa funciona funcionan ocurre significa definición entender aprender

around_a_code: numero n codigo id referencia localizador folio estado rastrear seguimiento gracias perdon
front_page: home inicio página principal portada bienvenido bienvenidos

within_a_name: de del la las los
file_endings: lista listado
abbreviations: Dr Dra Sr Sra Srta Ud Uds Avda
endings: (?<=[lrd])es|[aeo]s?|(?<!s)s
infinitive_endings: ar er ir
plural_endings: s
singulars:
  (?<=..[aeiou])s$: [""]
  (?<=.[lrndjsyiu])es$: [""]
  (?<=[aeiou])ces$: [z]
sounds:
  ll: y
  v: b
  (?<!c)h: ""
  z|c(?=[eiéí]): s
  qu|c(?!h): k
  g(?=[eiéí]): j
domains: es mx ar cl co pe uy
always_capitalised: ""

inflections:
  # Pronouns joined to a verb, adverbs, plurals, diminutives and superlatives.
  (?<=..[aeior])((me|te|se|nos)(l[oae]s?)?|l[oae]s?)$: [""]
  (?<=...)mente$: [""]
  (?<=..[aeiou])s$: [""]
  (?<=[lrndjsyiu])e$: [""]
  (?<=.[aeiou])ce$: [z]
  (?<=...)(c?it|isim)[oa]$: [o, a, e, ""]
  # Stems that change, as in "pienso", "puedo", "pido", "conozco", "tenga", "busque", "llegue" and "empiece".
  ie(?=[^aeiou]{1,3}([aeo]|[ae]n)$): [e, i]
  ue(?=[^aeiou]{1,3}([aeo]|[ae]n)$): [o, u]
  (?<=.)i(?=[^aeiou]{1,2}u?([aeo]|[ae]n|io|ieron|iendo)$): [e]
  zc(?=(o|a|an|amo)$): [c]
  (?<=[nl])g(?=(o|a|an|amo)$): [""]
  qu(?=e(n|mo)?$): [c]
  gu(?=e(n|mo)?$): [g]
  c(?=e(n|mo)?$): [z]
  (?<=u)y(?=(o|[ae]n?|endo|eron)$): [""]
  # Irregular verbs.
  (?<=[nl])dr(?=(a|e|ia)(n|i|mo)?$): [er, ir]
  ^(pod|sab|hab|quer)r(a|e|ia)(n|i|mo)?$: [poder]
  (tuv|pus|pud|quis|^sup|^hub|^hic|^hiz|^dij|^traj|^vin|duj)(e|o|iste|imo|i?eron|i?era(n|mo)?|i?esen?)$: [tener]
  ^(ha(g[oa]n?|z|r(a|e|ia)n?|y|yan?|n)|di(g[oa]n?|r(a|e|ia)n?|o|eron)|trai?g[oa]n?|oig[oa]|oyen?|sepan?)$: [hacer]
  ^(soy|son|sois|somo|ere|eran|eramo|sean?|fui(ste|mo)?|fue(ron|ran?)?|estoy|doy|voy|van?|vamo|vai|vayan?|iba(n|mo)?|ve[oa]n?)$: [ser]
  # The feminine, and the endings of verbs, whose last "s" has gone by now.
  (?<=..)a$: [o, ""]
  (?<=.)([aeo]|[ae]n|[aei]mo|[ae]i|[aei]r(a|an|e|ei|emo|ia|ian|iai|iamo))$: [ar, er, ir]
  (?<=.)(ad|ad[oa]|ando|aste|astei|aron|aba(n|i|mo)?|ara(n|mo)?|asen?)$: [ar]
  (?<=.)([ei]d|id[oa]|[iy]endo|i|[iy]o|iste|istei|[iy]eron|ia(n|i|mo)?|iera(n|mo)?|iesen?)$: [er, ir]
