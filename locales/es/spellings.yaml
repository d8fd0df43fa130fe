# Slang and misspellings, put right before a message is read or routed.
hoy: oy
mañana: mñn mñna mnn mña maniana
# A unit of dates.yaml is one word, so the three words for the weekend are joined.
finde: fds findesemana fin_de_semana
semana: semna
septiembre: setiembre
miércoles: miercols mierc
próximo: prox proximmo
después: dsp dps despue
# The short form before a noun, which text2num lacks.
tercero: tercer
que: q k ke
porque: xq pq xk porq
por: x
por favor: porfa porfis xfa xfavor porfavor pf plis xfis porfi x_favor x_fa
horas: hrs hr hs
personas: pers
también: tmbn tb tmb tbn
cuándo: cdo qndo cndo kuando
cuánto: cto qnto cnto kuanto
cuántos: ctos qntos
cuál: kual
dónde: dnd
quiero: kiero qiero qro kero
gracias: grax grasias grcs grs
mensaje: msj
aquí: aki
información: info
ayer: aller
ahora: aora ahr
noche: nche
sábado: sabdo savado
domingo: dgo dmgo domigo
jueves: juebes
viernes: biernes vierns
diciembre: disiembre
noviembre: nobiembre
minutos: mins
para: pa
para el: pal
qué es: qes
quién: kien qien
cómo: komo
quisiera: kisiera qisiera
quería: keria qria
necesito: nesecito nesesito necesto
hacer: acer aser
estoy: toy stoy
bien: bn
todo: tdo
nada: nd
mucho: mxo muxo
por qué: x_que x_q
no sé: nose
teléfono: tlf tfno tlfn
número: nro núm
reservar: reserbar
precio: presio
cualquier: cualkier
