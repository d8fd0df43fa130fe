# Plain vocabulary. The English file says what each list is for.

function: >
  a ahi ahora al algo algun alguna algunas alguno algunos alli aquel aquella aqui aun como con cual cuales cuando cuanta cuantas
  cuanto cuantos de del desde donde e el ella ellas ello ellos en entre era eres es esa esas ese eso esos esta estan estar estas
  este esto estos estoy favor fue fueron gustaria ha habia habra han hasta hay he la las le les lo los mas me mi mis mucho muy
  ni no nos nuestra nuestro o os para pero podria por porque puede pueden puedes puedo que quien quienes quiero quisiera
  saber se sea ser si sin sobre somos son soy su sus tambien te teneis tenemos tener tenes tengo ti tiene tienen tienes tu tus
  un una unas uno unos usted ustedes va van vos y ya yo
  hola espera dime cuentame hablame muestrame explica explicame explique
interjections: ah ay bah buah eh ehm ey guau hala jaja jajaja jeje jo mmm oh ojo órale oye uf uff ups uy vaya che
everyday: hola gracias adiós chao ayuda bueno buenos buenas días tardes noches hoy mañana vale luego
lacking: sin
borrowed: ""
negations: no ni nunca nada ningún ninguno ninguna jamás tampoco
pronouns: él ella ellos ellas ello eso esto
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
plural_endings: s
