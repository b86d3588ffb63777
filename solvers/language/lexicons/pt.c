// Portuguese.
#include "solvers/language/language.h"

static const Entry ENTRIES[] = {
    {C_COUNT, 0, "zero zeros"},
    {C_COUNT, 2,
     "dois duas / tres / quatro / cinco / seis / sete / oito / nove / dez / onze / doze / "
     "treze / catorze quatorze / quinze / dezesseis dezasseis / dezessete dezassete / dezoito "
     "/ dezenove dezanove / vinte"},
    {C_A, 0, "um uma"},
    {C_THE, 0, "o a os as"},
    {C_OWN, 0, "seu sua seus suas proprio propria"},
    {C_OF, 0, "de do da dos das"},
    {C_OF_THEM, 0, "deles delas eles elas destes destas desses dessas dos-quais das-quais"},
    {C_IN, 0, "em no na nos nas num numa dentro parte-d* nele nela"},
    {C_OUT, 0, "fora"},
    {C_WITH, 0, "com"},
    {C_IS, 1, "é eh era foi vale"},
    {C_IS, 0,
     "sao eram esta estao estava estavam ta tao ser seja sejam estar fica ficam ocupa ocupam "
     "encontra-se dá"},
    {C_HAS, 0, "ha havia tem tinha ter tenho tive teve contem conter possui possuem inclui"},
    {C_NOT, 0, "nao nem nunca jamais proibid*"},
    {C_AND, 0, "e enquanto alem-disso"},
    {C_BUT, 0, "mas porem contudo entretanto todavia embora so-que no-entanto"},
    {C_OR, 0, "ou"},
    {C_IF, 0, "caso"},
    {C_NONE, 0, "nenhum nenhuma nada sem nem-um"},
    {C_ALL, 0, "todo todos toda todas tudo"},
    {C_EACH, 0, "cada cada-um cada-uma"},
    {C_BOTH, 0, "ambos ambas"},
    {C_OTHER, 0, "outro outra noutro noutra"},
    {C_REST, 0, "outros outras demais resto restantes restante"},
    {C_ONLY, 0, "so somente apenas unico unica exclusivamente"},
    {C_EXACTLY, 0, "exatamente exactamente estritamente"},
    {C_LEAST, 0, "pelo-menos ao-menos no-minimo minimo"},
    {C_LEAST, 1, "ou-mais"},
    {C_MOST, 0, "no-maximo maximo ate"},
    {C_MOST, 1, "ou-menos"},
    {C_MORE, 0, "mais maior maiores superior superiores acima"},
    {C_LESS, 0, "menos menor menores inferior inferiores abaixo-de"},
    {C_TOTAL, 0, "total no-total ao-todo"},
    {C_DIGIT, 0, "digito algarismo valor"},
    {C_DIGIT, NOUN_SYMBOL, "simbolo letra caractere caracter pino peca"},
    {C_DIGIT, NOUN_COLOUR, "cor"},
    {C_DIGITS, 0, "digitos algarismos numeros valores teclas botoes"},
    {C_DIGITS, NOUN_SYMBOL, "simbolos letras caracteres pinos pecas"},
    {C_DIGITS, NOUN_COLOUR, "cores"},
    {C_NUMBER, 0, "numero"},
    {C_CODE, 0, "codigo senha segredo combinacao chave secreto secreta pin palavra palavra-passe"},
    {C_ANSWER, 0, "resposta solucao"},
    {C_LOCK, 0, "cadeado cofre fechadura porta mala armario bau"},
    {C_EVERY_GUESS, 0,
     "cada-tentativa cada-palpite cada-vez cada-jogada todas-as-tentativas cada-linha"},
    {C_GUESS, 0,
     "tentativa tentei tentou tente palpite chute chutei jogada joguei rodada ronda linha "
     "digit* testei coloquei insira inseri introduz* experimentei aposta"},
    {C_GUESS, 1, "tentativas palpites chutes jogadas rodadas"},
    {C_CLUE, 0,
     "dica dicas pista pistas nota regra regras condicao obs observacao atencao importante ps"},
    {C_SAY, 0,
     "disse diz deu resultado resultados respondeu responde saiu obtive mostrou mostra retorno "
     "retornou apareceu pontuacao"},
    {C_GOOD, 0,
     "corret* correct* certo certa certos certas certinho bem bom boa bons boas acert* "
     "adequad* valid* devido devida"},
    {C_BAD, 0, "incorret* incorrect* errad* mal errou errei"},
    {C_PLACE, 0, "lugar lugares posicao posicoes sitio sitios local locais casa casas"},
    {C_PLACE, 1, "colocad* posicionad* situad* localizad*"},
    {C_ORDER, 0, "ordem ordenad*"},
    {C_SAME, 0, "mesmo mesma mesmos mesmas igual iguais identic*"},
    {C_DIFFERENT, 0, "distint* diferente diferentes unicos"},
    {C_PRESENT, 0,
     "presente presentes aparece aparecem aparecer pertence pertencem existe existem consta "
     "constam comum comuns em-comum faz-parte fazem-parte entra entram"},
    {C_PRESENT, 1, "coincid* confere conferem bate batem serve servem"},
    {C_ABSENT, 0, "ausente ausentes descartad*"},
    {C_IN_PLACE, 0,
     "exato exata exatos exatas exacto exactos onde-deve onde-deveria totalmente-corret* "
     "totalmente-cert*"},
    {C_MISPLACED, 0,
     "deslocad* parcial parciais lugar-trocado lugares-trocados posicao-trocada "
     "posicoes-trocadas parcialmente-corret*"},
    {C_BULL, 0, "touro touros boi bois mosca moscas morto mortos"},
    {C_COW, 0, "vaca vacas tiro tiros ferido feridos"},
    {C_WIN, 0, "ganhou venceu parabens"},
    {C_COLOUR, 1,
     "preto preta pretos pretas / branco branca brancos brancas / vermelho vermelha vermelhos "
     "vermelhas / verde verdes / amarelo amarela amarelos amarelas / cinza cinzento cinzas / "
     "azul azuis / laranja / roxo roxa / marrom castanho / rosa / violeta lilas / ciano"},
    {C_ORDINAL, 1,
     "primeiro primeira inicial / segundo segunda / terceiro terceira / quarto quarta / quinto "
     "quinta / sexto sexta"},
    {C_ORDINAL, -2, "penultimo penultima / ultimo ultima final unidades"},
    {C_ORDINAL, MIDDLE, "meio central centro"},
    {C_NTH, 0, "º ª"},
    {C_STARTS, 1, "comec* inicia* inicio comec*-com inicia*-com"},
    {C_STARTS, -1, "termin* acaba acabar termin*-com acaba-com"},
    {C_LENGTH, 0, "comprimento tamanho"},
    {C_REPEAT, 0, "repet* repit* duplicad*"},
    {C_TIMES, 0, "vez vezes"},
    {C_MAY, 0, "pode podem permit* possivel possiveis sim"},
    {C_NEED, 0, "necessariamente precisa precisam"},
    {C_ADJACENT, 0, "seguid* consecutiv* adjacentes vizinh* lado-a-lado juntos"},
    {C_PREVIOUS, -1, "anterior"},
    {C_RISING, 0, "crescente crescentes ascendente do-menor-para-o-maior aumentam"},
    {C_FALLING, 0, "decrescente decrescentes descendente do-maior-para-o-menor diminuem"},
    {C_EVEN, 0, "par pares"},
    {C_ODD, 0, "impar impares"},
    {C_SUM, 0, "soma somam somar somad* somando totaliza*"},
    {C_MULTIPLE, 0, "multiplo multiplos divisivel"},
    {C_PALINDROME, 0, "capicua palindromo"},
    {C_FROM, 0, "desde vao-de"},
    {C_TO, 0, "ao à para pra por pelo pela"},
    {C_BETWEEN, 0, "entre"},
    {C_USES, 0, "usa usam usar usad* usando utiliz*"},
    {C_AVAILABLE, 0, "disponivel disponiveis escolhid* numerad* compost* formad*"},
    {C_MEANS, 0, "significa significam indica indicam representa quer-dizer legenda"},
    {C_HOW_MANY, 0, "quantos quantas quantidade numero-de formato"},
    {C_UNORDERED, 0, "sem-ordem qualquer-ordem"},
    {C_POSITIONAL, 0, "cada-posicao por-posicao"},
    {C_NAMES, 0, "nomes"},
    {C_ASK, 0,
     "qual quais quem descubr* descobr* adivinh* encontre encontrar ache achar resolv* decifr* "
     "abrir abre abra deduz* determin* desvend* consegue* assinale"},
    {C_UNIT, 0,
     "pontos visualizacoes comentarios segundos minutos horas dias curtidas "
     "tentativas-restantes chances vidas pessoas restam"},
    {C_PUZZLE, 0,
     "enigma charada quebra-cabeca* jogo jogos desafio problema exercicio nivel partida "
     "questao pergunta concurso touros-e-vacas fase"},
    {C_CHAT, 0,
     "ajud* favor pfv obrigad* valeu ola oi bom-dia boa-tarde boa-noite sorte boa-sorte facil "
     "dificil impossivel genio genios esquec* alguem ninguem amigo amigos amiga gente galera "
     "pessoal ideia coment* compartilh* partilh* inscrev* publicad* professor* aula prova "
     "revista jornal livro grupo filho filha sobrinh* logica logico raciocinio mente hoje kk* "
     "rs rsrs haha* bem-vind* travad* jogador computador premio tesouro publicidade "
     "tente-novamente socorro justifi*"},
    {C_HEDGE, 0, "talvez provavelmente acho possivelmente"},
    {C_RISK, 0,
     "mentira mentiu mentindo falsa falso falsas erro erros enganou enganei contrario "
     "invertid* inverso espelho mudou trocad* trocou exceto excepto salvo ignor* foto imagem "
     "anex* aniversario nascimento nasceu idade ano data primo primos quadrado produto "
     "multiplic* dividid* diferenca subtra* metade dobro triplo media dezenas centenas borrad* "
     "gast* apagad* voga* as-vezes confund* mistur* circulad* sublinhad* riscad* verso "
     "telefone placa casamento favorit* preferid*"},
    {C_PLAIN, 0,
     "eu meu minha meus minhas me voce voces vc tu teu nosso ele ela depois entao agora "
     "finalmente por-fim seguinte seguintes abaixo aqui novo nova velho sabe sabe-se sabemos "
     "sabendo saber quero preciso temos oculto bicicleta irmao irma ontem quando muito nessa "
     "nesse considere"},
    {C_FILLER, 0,
     "que se lhe este esse essa isso isto estes estas esses essas deve devem tambem ja assim "
     "como cujo cuja cujos algum alguma sempre completamente totalmente entre-si ai la "
     "inclusive sendo da-esquerda-para-a-direita"},
};

static const Language PORTUGUESE = {
    .code = "pt",
    .entries = ENTRIES,
    .entry_count = COUNT_OF(ENTRIES),
    .initials = "t v, p b, b v, m t",
    .wording =
        {
            .nouns = {{"dígito", "dígitos"}, {"símbolo", "símbolos"}},
            .counts = "um dois três quatro cinco seis sete oito nove dez",
            .length = {"O código tem # @.", "O código tem # @."},
            .alphabet = "O código usa os símbolos #.",
            .distinct = "Nenhum @ se repete.",
            .repeats = "Os & podem se repetir.",
            .none_in_place = "Nenhum @ está no lugar certo.",
            .exact = {"Exatamente # @ está no lugar certo.",
                      "Exatamente # @ estão no lugar certo."},
            .nothing = "Nenhum @ está correto.",
            .in_place = {"# @ está correto e no lugar certo.",
                         "# @ estão corretos e no lugar certo."},
            .misplaced = {"# @ está correto, mas no lugar errado.",
                          "# @ estão corretos, mas no lugar errado."},
            .mixed = {"% & estão corretos, mas só # está no lugar certo.",
                      "% & estão corretos, mas só # estão no lugar certo."},
        },
};

LANGUAGE(PORTUGUESE);
