// Spanish.
#include "solvers/language/language.h"

static const Entry ENTRIES[] = {
    {C_COUNT, 0,
     "cero ceros / uno / dos par-de / tres / cuatro / cinco / seis / siete / ocho / nueve / "
     "diez / once / doce / trece / catorce / quince / dieciseis / diecisiete / dieciocho / "
     "diecinueve / veinte"},
    {C_A, 0, "un una"},
    {C_THE, 0, "el la los las lo"},
    {C_OWN, 0, "su sus propio propia"},
    {C_OF, 0, "de del"},
    {C_OF_THEM, 0,
     "ellos ellas de-ellos de-ellas de-los-cuales de-las-cuales de-estos de-estas de-esos "
     "de-esas estos esos"},
    {C_IN, 0, "en dentro dentro-de al parte-de"},
    {C_OUT, 0, "fuera afuera"},
    {C_WITH, 0, "con"},
    {C_IS, 1, "es era fue vale"},
    {C_IS, 0,
     "son eran esta estan estaba estaban ser sea sean estar ocupa ocupan encuentra encuentran "
     "va van queda quedan da"},
    {C_HAS, 0,
     "hay habia hubo tiene tienen tenia tener tienes tengo tuve contiene contienen contener "
     "incluye lleva consta posee"},
    {C_NOT, 0, "no ni nunca jamas tampoco prohibido prohibidos prohibidas"},
    {C_AND, 0, "y e ademas mientras"},
    {C_BUT, 0, "pero aunque sino sin-embargo solo-que"},
    {C_OR, 0, "o u"},
    {C_IF, 0, "si salvo-que"},
    {C_NONE, 0, "ningun ninguno ninguna nada sin ni-uno ni-un ni-una"},
    {C_ALL, 0, "todo todos toda todas"},
    {C_EACH, 0, "cada cada-uno cada-una"},
    {C_BOTH, 0, "ambos ambas"},
    {C_OTHER, 0, "otro otra"},
    {C_REST, 0, "otros otras demas resto restantes restante"},
    {C_ONLY, 0, "solo sola solamente unicamente unico unica exclusivamente"},
    {C_EXACTLY, 0, "exactamente justo estrictamente"},
    {C_LEAST, 0, "al-menos por-lo-menos como-minimo minimo"},
    {C_LEAST, 1, "o-mas"},
    {C_MOST, 0, "como-maximo como-mucho a-lo-sumo maximo hasta"},
    {C_MOST, 1, "o-menos"},
    {C_MORE, 0, "mas mayor mayores superior superiores supera mas-grande mas-alto"},
    {C_LESS, 0, "menos menor menores inferior inferiores mas-pequeno mas-bajo"},
    {C_TOTAL, 0, "total en-total"},
    {C_DIGIT, 0, "digito cifra valor"},
    {C_DIGIT, NOUN_SYMBOL, "simbolo letra caracter ficha clavija"},
    {C_DIGIT, NOUN_COLOUR, "color"},
    {C_DIGITS, 0, "digitos cifras numeros valores ruedas teclas botones"},
    {C_DIGITS, NOUN_SYMBOL, "simbolos letras caracteres fichas clavijas"},
    {C_DIGITS, NOUN_COLOUR, "colores"},
    {C_NUMBER, 0, "numero nro num"},
    {C_CODE, 0, "codigo clave combinacion contrasena secreto secreta pin palabra"},
    {C_ANSWER, 0, "respuesta solucion"},
    {C_LOCK, 0, "candado cerradura caja fuerte puerta maleta cofre taquilla rueda"},
    {C_EVERY_GUESS, 0,
     "cada-intento cada-vez cada-jugada todos-los-intentos cada-uno-de-estos cada-fila"},
    {C_GUESS, 0,
     "intento intente intenta jugada jugue prueba probe probo pruebo probar probamos turno "
     "ronda tirada fila ingres* introdu* escrib* puse marque dije propuesta suposicion apuesta"},
    {C_GUESS, 1, "intentos jugadas pruebas turnos rondas"},
    {C_CLUE, 0,
     "pista pistas indicio indicios nota regla reglas condicion condiciones dato ojo pd "
     "importante atencion"},
    {C_SAY, 0,
     "dijo dice dijeron dio dieron resultado resultados respondio responde respondieron "
     "contesto salio sale obtuve obtiene muestra mostro marco marca puntuacion"},
    {C_GOOD, 0,
     "correct* bien buen bueno buena buenos buenas acert* acierto aciertos acierta* adecuad* "
     "valid* cierto ciertos verdader* adivinad* adivinaste"},
    {C_BAD, 0, "incorrect* mal malo mala malos malas equivocad* errone* errad* fallo fallos"},
    {C_PLACE, 0,
     "lugar lugares posicion posiciones sitio sitios puesto puestos ubicacion casilla casillas "
     "espacio espacios huecos"},
    {C_PLACE, 1, "colocad* ubicad* posicionad* situad* puesta puestas"},
    {C_ORDER, 0, "orden ordenad*"},
    {C_SAME, 0, "mismo misma mismos mismas igual iguales identic*"},
    {C_DIFFERENT, 0, "distint* diferente diferentes unicos unicas"},
    {C_PRESENT, 0,
     "presente presentes aparece aparecen aparecer pertenece pertenecen figura figuran existe "
     "existen comun comunes en-comun forma-parte forman-parte incluid*"},
    {C_PRESENT, 1, "coincid* sirve sirven"},
    {C_ABSENT, 0, "ausente ausentes descartad* falta"},
    {C_IN_PLACE, 0,
     "exacto exacta exactos exactas donde-debe donde-corresponde donde-va donde-deben "
     "totalmente-correct*"},
    {C_MISPLACED, 0,
     "descolocad* desubicad* desordenad* desplazad* movid* parcial parciales en-otro-lado "
     "en-otra-parte cambiado-de-lugar cambiados-de-lugar cambiado-de-sitio "
     "parcialmente-correct*"},
    {C_BULL, 0, "toro toros fama famas fija fijas muerto muertos"},
    {C_COW, 0, "vaca vacas toque toques pica picas herido heridos regular regulares"},
    {C_WIN, 0, "ganaste has-ganado felicidades enhorabuena"},
    {C_COLOUR, 1,
     "negro negra negros negras / blanco blanca blancos blancas / rojo roja rojos rojas / "
     "verde verdes / amarillo amarilla amarillos amarillas / gris grises / azul azules / "
     "naranja naranjas / morado morada purpura / marron cafe / rosa rosado / violeta / celeste "
     "cian"},
    {C_ORDINAL, 1,
     "primer primero primera inicial / segundo segunda / tercer tercero tercera / cuarto "
     "cuarta / quinto quinta / sexto sexta"},
    {C_ORDINAL, -2, "penultimo penultima / ultimo ultima final unidades"},
    {C_ORDINAL, MIDDLE, "medio central centro"},
    {C_NTH, 0, "er ro do"},
    {C_STARTS, 1,
     "empiez* empezar comienz* comenzar inicia principio inicio empiez*-con empezar-con "
     "comienz*-con comenzar-con inicia-con"},
    {C_STARTS, -1, "termin* acaba acabar finaliza termin*-con acaba-con"},
    {C_LENGTH, 0, "longitud largo"},
    {C_REPEAT, 0, "repit* repet* duplicad*"},
    {C_TIMES, 0, "vez veces"},
    {C_MAY, 0, "puede pueden puedes permit* posible posibles admite admiten valen sí"},
    {C_NEED, 0, "necesariamente tiene-por-que tienen-por-que"},
    {C_ADJACENT, 0, "seguid* consecutiv* adyacentes contigu* juntos juntas vecin*"},
    {C_PREVIOUS, -1, "anterior"},
    {C_RISING, 0, "ascendente creciente crecientes de-menor-a-mayor aumentan crecen"},
    {C_FALLING, 0, "descendente decreciente decrecientes de-mayor-a-menor disminuyen decrecen"},
    {C_EVEN, 0, "par pares"},
    {C_ODD, 0, "impar impares"},
    {C_SUM, 0, "suma suman sumar sumad* sumando"},
    {C_MULTIPLE, 0, "multiplo multiplos divisible"},
    {C_PALINDROME, 0, "capicua palindromo"},
    {C_FROM, 0, "desde"},
    {C_TO, 0, "para por / a"},
    {C_BETWEEN, 0, "entre"},
    {C_USES, 0, "usa usan usar usad* usando utiliz* emplea*"},
    {C_AVAILABLE, 0, "disponible disponibles elegid* elige* numerad* compuest* formad*"},
    {C_MEANS, 0, "significa significan indica indican representa quiere-decir leyenda"},
    {C_HOW_MANY, 0, "cuantos cuantas cantidad numero-de formato"},
    {C_UNORDERED, 0, "sin-orden cualquier-orden"},
    {C_POSITIONAL, 0, "cada-posicion por-posicion"},
    {C_NAMES, 0, "nombres"},
    {C_ASK, 0,
     "cual cuales quien como-se descubr* adivina adivinar encuentra-el encuentra-la encontrar "
     "halla hallar averigua* resuelv* resolver descifr* abrir abre abra deduc* determin* sacar"},
    {C_UNIT, 0,
     "puntos vistas comentarios segundos minutos horas dias me-gusta intentos-restantes "
     "oportunidades vidas personas te-quedan"},
    {C_PUZZLE, 0,
     "acertijo acertijos enigma rompecabezas juego juegos reto desafio problema ejercicio "
     "nivel partida adivinanza pregunta toros-y-vacas picas-y-fijas toque-y-fama "
     "muertos-y-heridos"},
    {C_CHAT, 0,
     "ayuda* ayudenme favor porfa gracias hola buenas-tardes buenas-noches buenos-dias saludos "
     "suerte buena-suerte facil dificil imposible genio genios olvid* alguien nadie amigo "
     "amigos amiga gente chicos idea ideas comenta* compart* suscrib* publicad* tarea profe* "
     "clase examen revista periodico libro grupo hijo hija sobrin* logica mental mente hoy "
     "diario jaja* bienvenid* atascad* loco loca capaz atreves jugador ordenador computadora "
     "premio tesoro publicidad sigue-intentando socorro auxilio justific* explica*"},
    {C_HEDGE, 0, "quiza quizas tal-vez probablemente creo posiblemente"},
    {C_RISK, 0,
     "mentira miente* mintio falsa falso falsas error errores equivoco equivoque reves "
     "invertid* inverso espejo cambio cambiad* intercambiad* excepto salvo ignora* foto imagen "
     "adjunt* cumpleanos nacimiento nacio edad ano fecha aniversario primo primos cuadrado "
     "producto multiplic* dividid* diferencia resta mitad doble triple promedio decenas "
     "centenas borros* desgastad* gastad* vocal* a-veces confund* mezcl* rodead* subrayad* "
     "tachad* reverso telefono matricula boda favorit* preferid*"},
    {C_PLAIN, 0,
     "yo mi mis me tu tus te nos nuestro ella luego despues entonces ahora finalmente "
     "primeramente siguiente siguientes abajo aqui nuevo nueva viejo sabe sabemos sabiendo "
     "saber quiero necesito tenemos segun oculto oculta bici hermano hermana ayer cuando hace "
     "muy"},
    {C_FILLER, 0,
     "que se le les este ese esa eso esto estas esas aquel debe deben ha han he tambien ya asi "
     "como cuyo cuya cuyas cuyos alguna algun siempre completamente totalmente entre-si ahi "
     "alli inclusive de-izquierda-a-derecha"},
};

static const Language SPANISH = {
    .code = "es",
    .entries = ENTRIES,
    .entry_count = COUNT_OF(ENTRIES),
    .initials = "b r, f p, f t, t v, m h, n b, bc mc",
    .wording =
        {
            .nouns = {{"dígito", "dígitos"}, {"símbolo", "símbolos"}},
            .counts = "un dos tres cuatro cinco seis siete ocho nueve diez",
            .length = {"El código tiene # @.", "El código tiene # @."},
            .alphabet = "El código usa los símbolos #.",
            .distinct = "Ningún @ se repite.",
            .repeats = "Los & pueden repetirse.",
            .none_in_place = "Ningún @ está en su lugar.",
            .exact = {"Exactamente # @ está en su lugar.", "Exactamente # @ están en su lugar."},
            .nothing = "Ningún @ es correcto.",
            .in_place = {"# @ es correcto y está en su lugar.",
                         "# @ son correctos y están en su lugar."},
            .misplaced = {"# @ es correcto, pero está mal colocado.",
                          "# @ son correctos, pero están mal colocados."},
            .mixed = {"% & son correctos, pero solo uno está en su lugar.",
                      "% & son correctos, pero solo # están en su lugar."},
        },
};

LANGUAGE(SPANISH);
