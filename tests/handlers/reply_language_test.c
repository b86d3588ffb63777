// What end users read, in the forms that are easy to get wrong.
#include "handlers/routes.h"
#include "tests/support/answer.h"

#define CHECK "/v1/passwords/check"

// Of the code 123.
static const struct {
  const char *language, *fields, *detail;
} FAILURES[] = {
    {"ru", "\"length\": 1", "В коде должен быть 1 символ, а сейчас их 3."},
    {"ru", "\"length\": 2", "В коде должно быть 2 символа, а сейчас их 3."},
    {"ru", "\"length\": 5", "В коде должно быть 5 символов, а сейчас их 3."},
    {"ru", "\"length\": 11", "В коде должно быть 11 символов, а сейчас их 3."},
    {"ru", "\"length\": 21", "В коде должен быть 21 символ, а сейчас их 3."},
    {"ru", "\"length\": {\"min\": 21, \"max\": 30}",
     "В коде должно быть не менее 21 символа, а сейчас их 3."},
    {"ru", "\"rules\": [{\"count\": {\"of\": [\"A-Z\"], \"min\": 1}}]",
     "Код должен содержать как минимум 1 заглавную букву."},
    {"ru", "\"rules\": [{\"at\": {\"position\": 0, \"of\": [\"a-z\"]}}]",
     "Код должен начинаться со строчной буквы."},
    {"ru", "\"rules\": [{\"where\": \"A = C\"}]",
     "Должно выполняться условие: первая цифра равна третьей цифре."},
    {"ru", "\"rules\": [{\"where\": \"product > AB\"}]",
     "Должно выполняться условие: произведение цифр больше числа из первых двух цифр."},
    {"ru", "\"rules\": [{\"where\": \"odd(product)\"}]",
     "Должно выполняться условие: произведение цифр нечётное."},
    {"fr", "\"rules\": [{\"distinct\": 0}]",
     "Le code doit utiliser exactement 0 caractère différent."},
    {"fr", "\"rules\": [{\"distinct\": 2}]",
     "Le code doit utiliser exactement 2 caractères différents."},
    {"fr", "\"rules\": [{\"where\": \"sum = A\"}]",
     "Cette condition doit être remplie\u00a0: la somme des chiffres est égale au premier "
     "chiffre."},
    {"fr", "\"rules\": [{\"not\": {\"contains\": [\"1\", \"2\"]}}]",
     "Le code ne doit pas contenir \"1\" ni \"2\"."},
    {"es", "\"rules\": [{\"distinct\": 0}]",
     "El código debe usar exactamente 0 caracteres distintos."},
    {"es", "\"rules\": [{\"distinct\": 1}]",
     "El código debe usar exactamente 1 carácter distinto."},
    {"es", "\"rules\": [{\"where\": \"A = 2 * B\"}]",
     "Debe cumplirse esta condición: el primer dígito es el doble del segundo dígito."},
    {"pt", "\"rules\": [{\"where\": \"A = sum\"}]",
     "Deve valer esta condição: o primeiro dígito é igual à soma dos dígitos."},
    {"pt", "\"rules\": [{\"not\": {\"max_repeats\": 1}}]",
     "O código deve repetir algum caractere."},
    {"de", "\"rules\": [{\"at\": {\"position\": 0, \"of\": [\"A-Z\"]}}]",
     "Der Code muss mit einem Großbuchstaben beginnen."},
    {"de", "\"rules\": [{\"at\": {\"position\": 1, \"of\": [\"A-Z\"]}}]",
     "Der Code muss an Stelle 2 einen Großbuchstaben haben."},
    {"de", "\"rules\": [{\"where\": \"A % number = 0\"}]",
     "Es muss gelten: Die erste Ziffer ist ein Vielfaches des Codes."},
    {"zh",
     "\"rules\": [{\"any\": [{\"sum\": 7}, {\"all\": [{\"palindrome\": true}, {\"multiple_of\": "
     "2}]}]}]",
     "各位数字之和必须等于7，或者（密码必须正读和倒读都一样（如1221），同时密码必须是2的倍数）。"},
    {"en", "\"rules\": [{\"where\": \"digit(20) = digit(-12)\"}]",
     "The 21st digit must be equal to the 12th-to-last digit."},
    {"en", "\"rules\": [{\"where\": \"not A / B = 1 / 2\"}]",
     "It must not be true that the first digit divided by the second digit is half of 1."},
    {"en", "\"rules\": [{\"not\": {\"where\": \"A = 1 or B = 1\"}}]",
     "The code must not be such that (the first digit is 1, or else the second digit is 1)."},
};

TEST_LOOP(reply_language, a_failure_has_the_right_plural_gender_and_case, COUNT_OF(FAILURES)) {
  Answer answer = answer_post(CHECK, "{%s, \"codes\": [\"123\"], \"reply_language\": \"%s\"}",
                              FAILURES[_i].fields, FAILURES[_i].language);
  ck_assert_str_eq(answer_string(answer, "results/0/failed/0/detail"), FAILURES[_i].detail);
}

TEST(reply_language, a_failure_has_its_id_and_arguments) {
  Answer answer = answer_post(
      CHECK,
      "{\"rules\": [{\"not\": {\"multiple_of\": 3}, \"id\": \"thirds\"}], \"codes\": [\"123\"]}");
  ck_assert_str_eq(
      answer_print(answer, "results/0/failed"),
      "[{\"pointer\":\"/rules/0\",\"detail\":\"The code must not be a multiple of 3.\","
      "\"message\":\"rule.multiple_of.not\",\"arguments\":{\"modulus\":3},\"id\":\"thirds\"}]");
}

// Failures are printed once and kept, and these take each other's place.
TEST(reply_language, each_code_is_told_its_own_length_and_symbol) {
  const char *longer = scratch_repeat("1", "", 33);
  Answer answer = answer_post(
      CHECK, "{\"alphabet\": \"1\", \"length\": 2, \"codes\": [\"!\", \"a%s\", \"%s\", \"!\"]}",
      longer, longer);
  ck_assert_str_eq(answer_string(answer, "results/0/failed/0/arguments/symbol"), "!");
  ck_assert_str_eq(answer_string(answer, "results/1/failed/0/arguments/symbol"), "a");
  ck_assert_int_eq(answer_integer(answer, "results/2/failed/0/arguments/length"), 33);
  ck_assert_str_eq(answer_print(answer, "results/3"), answer_print(answer, "results/0"));
}

#define SWAPPED "\"clues\": [{\"guess\": \"12\", \"exact\": 0, \"misplaced\": 2}]"
#define RANGES "\"length\": 2, \"rules\": [{\"where\": \"A + B = 16\"}, {\"where\": \"A > B + 1\"}]"
#define NAMED                                                                                     \
  "\"legend\": {\"A\": \"rot\", \"B\": \"blau\"}, \"clues\": [{\"guess\": \"AA\", \"exact\": 1, " \
  "\"misplaced\": 0}]"
#define DISTINCT                                                                                 \
  "\"alphabet\": \"ABCD\", \"distinct\": true, \"clues\": [{\"guess\": \"BCC\", \"exact\": 1}, " \
  "{\"guess\": \"DBB\", \"exact\": 1}, {\"guess\": \"DCB\", \"exact\": 0}]"
#define COMPARED "\"text\": \"7354 0A2B\\n8573 1A0B\", \"distinct\": false"

static const struct {
  const char *language, *fields, *words;
} KEYS[] = {
    {"ru", SWAPPED, "В попытке 12 две верные цифры не на своих местах"},
    {"ru", NAMED, "один верный символ на своём месте"},
    {"ru", "\"length\": 2, \"rules\": [{\"where\": \"A < 3 and B < 7\"}]", "подходит 21 код."},
    {"de", SWAPPED, "Da 1 nicht an erster Stelle steht, kann 1 nur an letzter Stelle stehen."},
    {"de", NAMED, "rot-rot hat ein richtiges Zeichen an der richtigen Stelle"},
    {"es", "\"length\": 1, \"rules\": [{\"where\": \"A > 6 and A < 9\"}]", "7 u 8"},
    {"fr", SWAPPED, "1 ne peut être qu'en dernière position."},
    {"fr", RANGES, "Le chiffre en dernière position est supérieur ou égal à 7, donc"},
    {"es", RANGES, "en la última posición va un dígito no menor que 7"},
    {"pt", SWAPPED, "1 e 2 estão no código"},
    {"fr", DISTINCT, "Les symboles sont tous différents, et B est"},
    {"pt", COMPARED, "se 4 estiver no código e 8 não estiver no código."},
    {"zh", SWAPPED, "12中有两个数字正确但位置不对，所以1和2在密码中。 12中"},
};

TEST_LOOP(reply_language, a_key_has_the_right_forms_and_names, COUNT_OF(KEYS)) {
  Answer answer = answer_post("/v1/pin/explain", "{%s, \"reply_language\": \"%s\"}",
                              KEYS[_i].fields, KEYS[_i].language);
  REQUIRE_CONTAINS(answer_print(answer, "steps"), KEYS[_i].words);
}

TEST(reply_language, any_post_takes_it_and_problems_stay_in_english) {
  for (size_t i = 0; i < ROUTE_COUNT; i++) {
    if (ROUTES[i].input == INPUT_NONE)
      continue;
    Answer english = answer_post(ROUTES[i].path, "{\"stray\": 0}");
    Answer spanish = answer_post(ROUTES[i].path, "{\"reply_language\": \"es\", \"stray\": 0}");
    ck_assert_str_eq(spanish.body, english.body);
    REQUIRE_PROBLEM(answer_post(ROUTES[i].path, "{\"reply_language\": \"it\"}"), 422,
                    "invalid_field", "/reply_language");
  }
}
