# How a person's name is found in a message. locales/en/names.yaml says what each rule and list is for.

naming:
  - mi (nombre|apellido) [completo] [en realidad] (<is>|se escribe)
  - mi nombre [completo]
  - me llamo
  - (puedes|puede|pueden) llamarme
  - <opening> [el] nombre [completo] [de la reserva] (<is>|:)
naming_after:
  - <is> mi nombre [completo]
  - <is> el nombre (<stop>|$)

presenting:
  - (soy|[le|te] habla|[le|te] escribe|aquí)
  - (llámame|llámeme|me (llaman|dicen))
  - (a|al|con el|bajo el) nombre [de]
  - de parte de
presenting_after:
  - (aquí|al habla) (<stop>|$)

hinting:
  - mi (esposa|esposo|marido|mujer|hermana|hermano|madre|padre|hija|hijo|amigo|amiga|colega)
  - (nombre|apellido) [correcto] [<is>|era|a|por]
  - (pon|ponga|ponme|ponle|anota|anote|apunta|apunte|escribe|escriba|usa|use) [como]
  - (cambia|cambie|cámbialo|corrige|corrígelo) (a|por)
  - para
  - (<opening>|correcto|realidad|pero) <is>
  - (puede ser|sería|dije|quise decir|quería decir|o sea|entonces|se llama)

denying:
  - (no|ni) [<is>|era|soy|me llamo] [para]
  - en (vez|lugar) de
  - (en|de|del|al|un|una|sobre|hasta|restaurante|calle|barrio|ciudad)
  - (quiero|quería|prefiero|ver|conocer|visitar|hay|quién <is>|quién fue) [a|el|la]

padding:
  - (hola|sí|no|ok|vale|claro|ah|bueno|pues|perdón|perdona|disculpa|solo|gracias|por favor|porfa)
  - (buenos días|buenas tardes|buenas noches|buenas|en realidad|y|a|para|hoy|mañana)

is: (es|será)
stop: (,|.|!|;|:|-)
opening: (^|<stop>|?|hola|sí|ok|vale)

titles: sr sra srta señor señora señorita don doña dr dra doctor doctora prof profesor profesora lic ing
suffixes: jr
particles: da das de del della den der di do dos du el al la las los le bin ibn van von y e
possessive: ""
contractions: ""
verb_endings: ando iendo mente

word_names: >-
  alba amparo ángel ángeles aurora blanca candela clara consuelo cruz dolores esperanza estrella flor gloria iris luna luz
  azucena begoña belén caridad celeste esmeralda facundo franco jazmín león lucero margarita máximo perla pía reina
  mar marina mercedes milagros nieves paloma paz pilar remedios rocío rosa rosario salvador socorro sol soledad victoria violeta
months: abril julio mayo mar
weekdays: domingo
rarely_names: tu
rarely_surnames: bueno día

never_names: >-
  a abc adiós ah ahí ahora algo alguien algún alguna amiga amigo apellido aquí así atrás ayer ayuda bien buenas buenos
  cancela cancelar claro como completo con correcto correo creo cual cuando cuanto cuantos dale dame después dime disculpa donde
  ella ellos email en entonces entrada entradas entre era eres es esa ese eso espera esposa esta estaba estamos este esto
  estoy favor fue gracias gustaría hablar hacer hasta hay hello hermana hermano hija hijo hola hoy jaja jajaja lo luego
  madre mañana marido me mejor mesa mi mis mismo mucho mujer muy nada nadie necesito ni ninguno no noche nombre nos
  nosotros nunca o ok otra otro padre para perdón pero personas plaza plazas please podría por porfa porque prefiero puede
  puedes puedo pues que queremos quería quien quiero quisiera quizás reserva reservar saltar se ser sería si sin sobre solo somos
  soy su también tarde teléfono tenemos tengo thanks tiene tienen todo un una usted vale vamos volver vos voy ya yes yo
