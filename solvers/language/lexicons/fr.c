// French.
#include "solvers/language/language.h"

static const Entry ENTRIES[] = {
    {C_COUNT, 0, "zero zeros"},
    {C_COUNT, 2,
     "deux / trois / quatre / cinq / six / sept / huit / neuf / dix / onze / douze / treize / "
     "quatorze / quinze / seize / dix-sept / dix-huit / dix-neuf / vingt"},
    {C_A, 0, "un une"},
    {C_THE, 0, "le la les l"},
    {C_OWN, 0, "sa son ses leur leurs propre"},
    {C_OF, 0, "de du des d"},
    {C_OF_THEM, 0, "dont d'entre-eux d'entre-elles eux de-ces parmi-eux parmi-lesquels"},
    {C_IN, 0, "dans en à au aux sur parmi partie-d* dedans"},
    {C_OUT, 0, "hors"},
    {C_WITH, 0, "avec"},
    {C_IS, 1, "est etait vaut egale-a egal-a fait c'est"},
    {C_IS, 0, "sont etaient etre soit soient se-trouve se-trouvent occupe occupent font"},
    {C_HAS, 0,
     "a ont avait ai as avez avoir il-y-a y-a contient contiennent contenir comporte comprend "
     "possede compte"},
    {C_NOT, 0, "pas ni jamais non interdit*"},
    {C_AND, 0, "et tandis-que alors-que ainsi-que"},
    {C_BUT, 0, "mais cependant toutefois pourtant par-contre en-revanche"},
    {C_OR, 0, "ou"},
    {C_IF, 0, "si sauf-si"},
    {C_NONE, 0, "aucun aucune aucuns rien sans pas-de pas-d pas-un pas-un-seul nul"},
    {C_ALL, 0, "tout tous toute toutes"},
    {C_EACH, 0, "chaque chacun chacune"},
    {C_BOTH, 0, "tous-deux toutes-deux tous-les-deux toutes-les-deux"},
    {C_OTHER, 0, "autre"},
    {C_REST, 0, "autres reste restants"},
    {C_ONLY, 0, "seul seule seuls seules seulement uniquement exclusivement"},
    {C_EXACTLY, 0, "exactement precisement strictement"},
    {C_LEAST, 0, "au-moins minimum au-minimum"},
    {C_LEAST, 1, "ou-plus"},
    {C_MOST, 0, "au-plus maximum au-maximum jusqu'à jusqu'a"},
    {C_MOST, 1, "ou-moins"},
    {C_MORE, 0, "plus superieur* plus-grand* depasse* plus-eleve*"},
    {C_LESS, 0, "moins inferieur* plus-petit*"},
    {C_TOTAL, 0, "total au-total en-tout"},
    {C_DIGIT, 0, "chiffre valeur"},
    {C_DIGIT, NOUN_SYMBOL, "symbole lettre caractere pion fiche"},
    {C_DIGIT, NOUN_COLOUR, "couleur"},
    {C_DIGITS, 0, "chiffres numeros nombres valeurs molettes touches boutons roues"},
    {C_DIGITS, NOUN_SYMBOL, "symboles lettres caracteres pions fiches"},
    {C_DIGITS, NOUN_COLOUR, "couleurs"},
    {C_NUMBER, 0, "nombre numero"},
    {C_CODE, 0, "code combinaison secret secrete mot-de-passe cle clef pin mot digicode"},
    {C_ANSWER, 0, "reponse solution"},
    {C_LOCK, 0, "cadenas coffre coffre-fort serrure porte valise casier molette"},
    {C_EVERY_GUESS, 0,
     "chaque-essai chaque-fois chaque-tentative chaque-proposition tous-les-essais "
     "chaque-ligne"},
    {C_GUESS, 0,
     "essai essaye* essaie tentative tente proposition propose* coup tour ligne manche saisi* "
     "entrez tape* teste joue"},
    {C_GUESS, 1, "essais tentatives propositions coups tours"},
    {C_CLUE, 0,
     "indice indices note regle regles condition conditions remarque attention ps nb astuce"},
    {C_SAY, 0,
     "dit donne donnent resultat resultats repond repondu affiche obtenu obtient obtiens eu "
     "score retour"},
    {C_GOOD, 0,
     "correct* bon bonne bons bonnes bien juste justes valide* trouves trouvees trouve trouvee"},
    {C_BAD, 0, "incorrect* mauvais* mal faux fausse fausses errone*"},
    {C_PLACE, 0,
     "place places position positions endroit endroits emplacement emplacements rang case "
     "cases trous"},
    {C_PLACE, 1, "placee placees positionne* situe*"},
    {C_ORDER, 0, "ordre"},
    {C_SAME, 0, "meme memes identique identiques egaux egales egal egale pareil*"},
    {C_DIFFERENT, 0, "different* distinct* unique uniques"},
    {C_PRESENT, 0,
     "present* apparait apparaissent apparaitre figure figurent appartient appartiennent "
     "existe commun communs en-commun fait-partie font-partie"},
    {C_PRESENT, 1, "correspond*"},
    {C_ABSENT, 0, "absent* exclu*"},
    {C_IN_PLACE, 0, "bien-place* bien-positionne* exact exacts exacte exactes"},
    {C_MISPLACED, 0, "mal-place* mal-positionne* deplace* ailleurs autre-part"},
    {C_BULL, 0, "taureau taureaux"},
    {C_COW, 0, "vache vaches"},
    {C_WIN, 0, "gagne bravo felicitations"},
    {C_COLOUR, 1,
     "noir noire noirs noires / blanc blanche blancs blanches / rouge rouges / vert verte "
     "verts vertes / jaune jaunes / gris grise / bleu bleue bleus bleues / orange oranges / "
     "violet violette violets mauve / marron brun / rose roses / pourpre / cyan"},
    {C_ORDINAL, 1,
     "premier premiere initial / deuxieme second seconde / troisieme / quatrieme / cinquieme / "
     "sixieme"},
    {C_ORDINAL, -2, "avant-dernier avant-derniere / dernier derniere final unites"},
    {C_ORDINAL, MIDDLE, "milieu central centre"},
    {C_NTH, 0, "er ere re e eme è nd"},
    {C_STARTS, 1, "commenc* debut* tete commenc*-avec"},
    {C_STARTS, -1, "termin* finit finir fin"},
    {C_LENGTH, 0, "longueur"},
    {C_REPEAT, 0, "repet* doublon doublons en-double revient reviennent"},
    {C_TIMES, 0, "fois x"},
    {C_MAY, 0, "peut peuvent peux pouvez autorise* permis* possible possibles oui"},
    {C_NEED, 0, "forcement necessairement obligatoirement"},
    {C_ADJACENT, 0, "consecuti* adjacent* voisin* cote-à-cote cote-a-cote de-suite d'affilee"},
    {C_PREVIOUS, -1, "precedent*"},
    {C_RISING, 0, "croissant* ascendant* du-plus-petit-au-plus-grand augmentent"},
    {C_FALLING, 0, "decroissant* descendant* du-plus-grand-au-plus-petit diminuent"},
    {C_EVEN, 0, "pair pairs paire paires"},
    {C_ODD, 0, "impair*"},
    {C_SUM, 0, "somme additionn* totalisent"},
    {C_MULTIPLE, 0, "multiple multiples divisible"},
    {C_PALINDROME, 0, "palindrome"},
    {C_FROM, 0, "depuis allant vont"},
    {C_TO, 0, "pour par"},
    {C_BETWEEN, 0, "entre"},
    {C_USES, 0, "utilis* emploie"},
    {C_USES, 0, "uses-the"}, // English, which would be taken for "usés"
    {C_AVAILABLE, 0, "disponible* choisi* numerote* compose* forme formee constitue*"},
    {C_MEANS, 0, "signifie* indique* represente* veut-dire legende designe"},
    {C_HOW_MANY, 0, "combien nombre-de format"},
    {C_UNORDERED, 0, "sans-ordre n'importe-quel-ordre"},
    {C_POSITIONAL, 0, "chaque-position par-position"},
    {C_NAMES, 0, "noms"},
    {C_ASK, 0,
     "quel quelle quels quoi comment trouvez trouver trouverez trouveras retrouv* devin* "
     "resou* dechiffr* ouvrir ouvre ouvrez decouvr* dedui* determin* saurez sauras craquer "
     "trouve-le trouve-la"},
    {C_UNIT, 0,
     "points vues commentaires secondes minutes heures jours j'aime essais-restants chances "
     "vies personnes il-reste il-vous-reste il-te-reste"},
    {C_PUZZLE, 0,
     "enigme enigmes casse-tete jeu jeux defi probleme exercice niveau partie devinette "
     "question taureaux-et-vaches"},
    {C_CHAT, 0,
     "aide* svp stp plait merci bonjour bonsoir salut slt coucou chance bonne-chance facile "
     "difficile impossible genie genies oublie* quelqu'un qqn ami amis amie idee idees "
     "commentaire partag* abonne* publie* devoir prof* classe cours magazine journal livre "
     "groupe fils fille neveu niece logique cerveau meninges aujourd'hui mdr lol bienvenue "
     "bloque* seche galere joueur ordinateur tresor publicite à-vous a-vous reessayez escape "
     "secours justifi* expliqu*"},
    {C_HEDGE, 0, "peut-etre probablement je-crois je-pense sans-doute"},
    {C_RISK, 0,
     "mensonge ment menti menteur erreur erreurs trompe* envers invers* miroir change* "
     "echange* permute* sauf excepte ignore* photo image jointe anniversaire naissance age "
     "annee date nombre-premier chiffre-premier premiers carre produit multipli* divise* "
     "difference soustra* moitie double triple moyenne dizaines centaines efface* illisible "
     "use* voyelle* parfois confond* melang* entoure* souligne* barre barree verso au-dos "
     "telephone plaque mariage favori* prefere* fetiche"},
    {C_PLAIN, 0,
     "je j moi mon ma mes me m tu toi ton ta tes te vous votre vos nous notre on puis ensuite "
     "alors maintenant enfin finalement suivant* ci-dessous voici voila ici nouveau nouvelle "
     "vieux sait sachant savoir veux cache cachee velo frere soeur hier quand tres avance "
     "apres grace"},
    {C_FILLER, 0,
     "que qu qui ne n se s il ils elle elles y ce cet cette ces c ca cela celui lui doit "
     "doivent aussi egalement deja ainsi comme toujours completement totalement entre-eux "
     "quelque-part inclus compris de-gauche-à-droite de-gauche-a-droite où t"},
};

static const Language FRENCH = {
    .code = "fr",
    .entries = ENTRIES,
    .entry_count = COUNT_OF(ENTRIES),
    .initials = "bp mp, t v, n b, r b",
    .wording =
        {
            .nouns = {{"chiffre", "chiffres"}, {"symbole", "symboles"}},
            .counts = "un deux trois quatre cinq six sept huit neuf dix",
            .length = {"Le code comporte # @.", "Le code comporte # @."},
            .alphabet = "Le code utilise les symboles #.",
            .distinct = "Aucun @ ne se répète.",
            .repeats = "Un @ peut se répéter.",
            .none_in_place = "Aucun @ n'est bien placé.",
            .exact = {"Exactement # @ est bien placé.", "Exactement # @ sont bien placés."},
            .nothing = "Aucun @ n'est correct.",
            .in_place = {"# @ est correct et bien placé.", "# @ sont corrects et bien placés."},
            .misplaced = {"# @ est correct, mais mal placé.",
                          "# @ sont corrects, mais mal placés."},
            .mixed = {"% & sont corrects, mais # seul est bien placé.",
                      "% & sont corrects, mais seulement # sont bien placés."},
        },
};

LANGUAGE(FRENCH);
