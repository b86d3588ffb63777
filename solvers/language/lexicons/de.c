// German.
#include "solvers/language/language.h"

static const Entry ENTRIES[] = {
    {C_COUNT, 0,
     "null nullen / eins einsen einzig* / zwei zwo zweien / drei dreien / vier vieren / funf "
     "fuenf funfen / sechs sechsen / sieben / acht achten / neun neunen / zehn / elf / zwolf "
     "zwoelf / dreizehn / vierzehn / funfzehn / sechzehn / siebzehn / achtzehn / neunzehn / "
     "zwanzig"},
    {C_A, 0, "ein eine einer einen einem eines"},
    {C_THE, 0, "der die das den dem"},
    {C_IT, 0, "es er"},
    {C_OWN, 0, "sein seine seinem seiner seinen ihr ihre ihrem ihrer ihren eigenen"},
    {C_OF, 0, "des von vom der-drei der-vier der-funf"},
    {C_OF_THEM, 0, "davon darunter von-ihnen von-denen von-diesen dieser-zahlen dieser-ziffern"},
    {C_IN, 0, "in im an am auf teil drin darin"},
    {C_OUT, 0, "ausserhalb raus"},
    {C_WITH, 0, "mit"},
    {C_IS, 1, "ist war betragt betraegt ergibt lautet"},
    {C_IS, 0,
     "sind waren steht stehen stand standen sitzt sitzen liegt liegen befindet befinden "
     "ergeben"},
    {C_HAS, 0, "hat haben hatte hast habe enthalt enthaelt gibt besitzt"},
    {C_NOT, 0, "nicht nie niemals weder verboten"},
    {C_AND, 0, "und sowie wahrend ausserdem"},
    {C_BUT, 0, "aber jedoch allerdings doch sondern dafur"},
    {C_OR, 0, "oder"},
    {C_IF, 0, "wenn falls sofern"},
    {C_NONE, 0, "kein keine keiner keinen keinem keines keins nichts nix ohne nein kein*-einzig*"},
    {C_ALL, 0, "alle alles allen aller samtliche"},
    {C_EACH, 0, "jede jeder jedes jeden je jeweils pro"},
    {C_BOTH, 0, "beide beiden beides"},
    {C_OTHER, 0, "andere anderer anderen anderem anderes weitere weiterer weiteres"},
    {C_REST, 0, "rest restlich* ubrig* uebrig*"},
    {C_ONLY, 0, "nur lediglich bloss ausschliesslich"},
    {C_EXACTLY, 0, "genau exakt streng"},
    {C_LEAST, 0, "mindestens wenigstens"},
    {C_LEAST, 1, "oder-mehr"},
    {C_MOST, 0, "hochstens hoechstens maximal bis-zu"},
    {C_MOST, 1, "oder-weniger"},
    {C_MORE, 0, "mehr grosser groesser hoher uber ofter haufiger"},
    {C_LESS, 0, "weniger kleiner niedriger unter"},
    {C_TOTAL, 0, "insgesamt gesamt"},
    {C_DIGIT, 0, "ziffer wert"},
    {C_DIGIT, NOUN_SYMBOL, "symbol buchstabe stift stecker"},
    {C_DIGIT, NOUN_COLOUR, "farbe"},
    {C_DIGITS, 0, "ziffern zahlen nummern werte tasten rader raeder"},
    {C_DIGITS, NOUN_SYMBOL, "symbole zeichen buchstaben stifte stiften"},
    {C_DIGITS, NOUN_COLOUR, "farben"},
    {C_NUMBER, 0, "zahl nummer nr nr."},
    {C_CODE, 0,
     "code codes kode kombination zahlenkombination geheimzahl geheimcode zahlencode passwort "
     "kennwort pin geheim* wort farbcode tresorcode"},
    {C_ANSWER, 0, "antwort losung loesung"},
    {C_LOCK, 0,
     "schloss schlosses zahlenschloss* fahrradschloss vorhangeschloss tresor* safe tur koffer "
     "spind truhe rad"},
    {C_EVERY_GUESS, 0,
     "jeder-versuch jedem-versuch jedes-mal jeder-tipp jedem-tipp allen-versuchen jeder-zeile"},
    {C_GUESS, 0,
     "versuch versucht rateversuch tipp getippt eingabe eingegeben zug runde zeile reihe "
     "probiert ausprobiert geraten gib geben eingeben eingab* tippe"},
    {C_GUESS, 1, "versuche versuchen tipps eingaben zuge runden"},
    {C_CLUE, 0,
     "hinweis hinweise hinweisen regel regeln bedingung bedingungen anmerkung achtung wichtig "
     "ps zusatz*"},
    {C_SAY, 0,
     "sagt sagte ergebnis ergebnisse ruckmeldung bewertung auswertung zeigt zeigte ergab kam "
     "bekam meldet meldete antwortete wertung"},
    {C_GOOD, 0, "richtig* korrekt* stimmt stimmen stimmte stimmten gut passend* rechten erraten"},
    {C_BAD, 0, "falsch* verkehrt* inkorrekt* schlecht"},
    {C_PLACE, 0,
     "stelle stellen platz platze platzen plaetzen position positionen ort orten stellung "
     "platzierung felder steckplatze"},
    {C_PLACE, 1, "platziert* plaziert* positioniert* gesetzt"},
    {C_ORDER, 0, "reihenfolge"},
    {C_SAME, 0, "gleich* selbe selben dieselbe derselben demselben identisch*"},
    {C_DIFFERENT, 0, "verschieden* unterschiedlich* einzigartig* ungleich"},
    {C_PRESENT, 0,
     "vorhanden enthalten kommt kommen vorkommen vorkommt dabei gehort gehoren taucht "
     "gemeinsam"},
    {C_PRESENT, 1, "treffer passt passen ubereinstimmung*"},
    {C_ABSENT, 0, "fehlt fehlen niete nieten ausgeschlossen daneben"},
    {C_IN_PLACE, 0, "exakte exakter wo-sie-hingehort ganz-richtig vollig-richtig komplett-richtig"},
    {C_MISPLACED, 0, "woanders anderswo verschoben deplatziert fehlplatziert fehl-am-platz* fast"},
    {C_BULL, 0, "bulle bullen stier stiere ochse ochsen volltreffer direkttreffer"},
    {C_COW, 0, "kuh kuhe kuehe kuhen halbtreffer teiltreffer"},
    {C_WIN, 0, "gewonnen gluckwunsch geknackt"},
    {C_COLOUR, 1,
     "schwarz* / weiss weisse weisser weissen weisses / rot rote roter roten rotes / grun* "
     "gruen* / gelb* / grau* / blau* / orange* / lila / braun* / rosa pink / violett* / turkis"},
    {C_ORDINAL, 1,
     "erste* fuhrende* fuehrende* vorne vorderste* / zweite* / dritte* / vierte* / funfte* "
     "fuenfte* / sechste*"},
    {C_ORDINAL, -2, "vorletzte* / letzte* hinten hinterste* endziffer einerstelle"},
    {C_ORDINAL, MIDDLE, "mittlere* mitte"},
    {C_STARTS, 1, "beginnt beginnen fangt faengt anfang startet anfangen"},
    {C_STARTS, -1, "endet enden ende schluss"},
    {C_LENGTH, 0, "lange laenge lang stellig*"},
    {C_LENGTH, 2,
     "zweistellig* / dreistellig* / vierstellig* / funfstellig* fuenfstellig* / sechsstellig* "
     "/ siebenstellig* / achtstellig*"},
    {C_REPEAT, 0, "wiederhol* doppelt* mehrfach* mehrmals dopplung* doppelung* duplikat*"},
    {C_TIMES, 0, "mal x"},
    {C_TIMES, 1, "einmal / zweimal / dreimal / viermal"},
    {C_MAY, 0, "darf durfen duerfen kann konnen koennen erlaubt* moglich* moeglich* zulassig* ja"},
    {C_NEED, 0, "muss mussen muessen unbedingt zwingend"},
    {C_ADJACENT, 0, "nebeneinander hintereinander benachbart* aufeinanderfolgend*"},
    {C_PREVIOUS, -1, "vorherig* vorig* vorhergehend* davor"},
    {C_RISING, 0, "aufsteigend* steigend* steigen"},
    {C_FALLING, 0, "absteigend* fallend* fallen"},
    {C_EVEN, 0, "gerade geraden gerader"},
    {C_ODD, 0, "ungerade*"},
    {C_SUM, 0, "summe quersumme ziffernsumme addiert zusammengezahlt zusammen"},
    {C_MULTIPLE, 0, "vielfach* teilbar*"},
    {C_PALINDROME, 0, "palindrom*"},
    {C_FROM, 0, "aus"},
    {C_TO, 0, "zu zum zur fur fuer durch / bis"},
    {C_BETWEEN, 0, "zwischen"},
    {C_USES, 0, "verwend* benutz* nutzt genutzt"},
    {C_AVAILABLE, 0,
     "verfugbar* verfuegbar* verfugung auswahl gewahlt besteht bestehen nummeriert"},
    {C_MEANS, 0, "bedeutet bedeuten heisst steht-fur stehen-fur legende"},
    {C_HOW_MANY, 0, "wie-viele wieviele anzahl format"},
    {C_UNORDERED, 0, "sortiert ungeordnet beliebiger-reihenfolge"},
    {C_POSITIONAL, 0, "jede-position jede-stelle pro-stelle pro-position"},
    {C_NAMES, 0, "namen"},
    {C_ASK, 0,
     "wie was welche* wer finde* knack* lose losen loesen errate rate ermittl* ermitteln "
     "bestimm* offne* oeffne* herausfind* gesucht* entschlussel* schaffst"},
    {C_UNIT, 0,
     "punkte aufrufe kommentare sekunden minuten stunden tage tagen versuche-ubrig "
     "verbleibend* leben personen"},
    {C_PUZZLE, 0,
     "ratsel* raetsel* zahlenratsel logikratsel knobel* denksport* spiel spiels aufgabe level "
     "frage partie superhirn bullen-und-kuhe herausforderung"},
    {C_CHAT, 0,
     "hilfe helfen hilft bitte danke dank hallo moin servus gruss grusse gluck viel-erfolg "
     "spass einfach leicht schwer schwierig knifflig* unmoglich genie genies vergessen jemand "
     "niemand freund* leute idee ideen kommentar* teilen abonnier* gepostet hausaufgabe* "
     "lehrer* schule zeitung zeitschrift buch gruppe sohn tochter neffe nichte logik kopf "
     "heute willkommen verzweif* spieler computer schatz werbung anzeige komme-nicht-weiter "
     "nochmal escape adventskalender geocach* hallo-zusammen lg vg begrunde* erklar*"},
    {C_HEDGE, 0, "vielleicht wahrscheinlich vermutlich eventuell glaube angeblich"},
    {C_RISK, 0,
     "luge lugt gelogen fehler* verzahlt vertan geirrt ruckwarts umgekehrt spiegel* vertauscht "
     "getauscht geandert gewechselt ausser ignorier* foto bild anhang geburt* geboren alter "
     "jahr jahreszahl datum hochzeit* hausnummer primzahl* quadrat* produkt multiplizier* "
     "geteilt differenz minus halfte doppelt-so doppelte-der dreifache durchschnitt grosste* "
     "kleinste* zehner* hunderter* abgenutzt* abgegriffen* unleserlich verwischt vokal* "
     "manchmal verwechsel* durcheinander eingekreist* unterstrichen* durchgestrichen* "
     "ruckseite telefon* handynummer postleitzahl kennzeichen lieblings* gluckszahl"},
    {C_PLAIN, 0,
     "ich mir mich mein* du dir dich dein* wir uns unser* euch man dann danach jetzt nun "
     "schliesslich zuletzt zuerst nachste* folgend* unten hier neu neue neues alt alte alten "
     "wissen bekannt will mochte brauche fahrrad bruder schwester gestern sehr viel nach "
     "leider schon bisher"},
    {C_FILLER, 0,
     "dass sie diese dieser dieses diesem diesen sich vor wird werden wurde wurden soll sollen "
     "auch noch zwar so als bei beim da dort immer ganz vollig komplett voneinander irgendwo "
     "uberhaupt gar ebenfalls zudem deren dessen wobei ubrigens einschliesslich sowohl "
     "von-links-nach-rechts"},
};

static const Language GERMAN = {
    .code = "de",
    .entries = ENTRIES,
    .entry_count = COUNT_OF(ENTRIES),
    .initials = "s w, b k",
    .wording =
        {
            .nouns = {{"Ziffer", "Ziffern"}, {"Zeichen", "Zeichen"}},
            .length = {"Der Code hat # @.", "Der Code hat # @."},
            .alphabet = "Der Code verwendet die Zeichen #.",
            .distinct = "Alle & sind verschieden.",
            .repeats = "& dürfen sich wiederholen.",
            .none_in_place = "Nichts steht an der richtigen Stelle.",
            .exact = {"Genau # @ steht an der richtigen Stelle.",
                      "Genau # @ stehen an der richtigen Stelle."},
            .nothing = "Nichts ist richtig.",
            .in_place = {"# @ ist richtig und an der richtigen Stelle.",
                         "# @ sind richtig und an der richtigen Stelle."},
            .misplaced = {"# @ ist richtig, aber an der falschen Stelle.",
                          "# @ sind richtig, aber an der falschen Stelle."},
            .mixed = {"% & sind richtig, aber nur # steht an der richtigen Stelle.",
                      "% & sind richtig, aber nur # stehen an der richtigen Stelle."},
        },
};

LANGUAGE(GERMAN);
