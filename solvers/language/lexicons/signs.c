// Signs and emoji, which all languages share.
#include "solvers/language/language.h"

static const Entry ENTRIES[] = {
    {C_STOP, 0, ". ! 。 ‼ ‽"},
    {C_QUESTION, 0, "?"},
    {C_PAUSE, 0, ", ; | \\ ( ) [ ] { } 、 【 】 〔 〕 … │ ┃ ║ ┆ ¦ ·"},
    {C_PAUSE, 0, "/"},
    {C_COLON, 0, ": -> --> => ==> → ⇒ ⟶ ⟹ ➔ ➜ ➝ ➞ ➡ ➤ ⮕ ↦ ⇨ 👉 <- ← ∶ ▶ ►"},
    {C_COLON, 1, "= == :="},
    {C_DASH, 0, "- ‐ ‑ ‒ – — ― − ~ 〜 ➖"},
    {C_PLUS, 0, "+ ➕"},
    {C_AND, 0, "&"},
    {C_MARKUP, 0,
     "* \" ' ` _ # % ‘ ’ ‚ “ ” „ « » ‹ › 「 」 『 』 《 》 〈 〉 ¿ ¡ • ‣ ⁃ ─ ━ ═ ┌ ┐ └ ┘ ├ ┤ ┬ "
     "┴ ┼ ╔ ╗ ╚ ╝ ╠ ╣ ╦ ╩ ╬ ╭ ╮ ╯ ╰ ┏ ┓ ┗ ┛ ┡ ┩ ┳ ┻ ╇ ╞ ╪ ╡ ① ② ③ ④ ⑤ ⑥ ⑦ ⑧ ⑨ ⑩ ❶ ❷ ❸ ❹ ❺ ❻ $ "
     "&nbsp; &gt; &quot;"},
    {C_MORE, 0, ">"},
    {C_LESS, 0, "<"},
    {C_LEAST, 0, ">= ≥"},
    {C_MOST, 0, "<= ≤"},
    {C_DIFFERENT, 0, "!= ≠"},
    {C_NTH, 0, "° º ª"},
    {C_NUMBER, 0, "№"},
    {C_FILLER, 0, "×"},
    {C_BULL, 0, "🐂 🐃"},
    {C_COW, 0, "🐄 🐮"},
    {C_BAGELS, 0, "∅ ⌀"},
    {C_COLOUR, COLOUR_BLACK, "⚫ ● ⬤ 🖤"},
    {C_COLOUR, COLOUR_WHITE, "⚪ ○ ◯ 〇 ◦ 🤍"},
    {C_COLOUR, COLOUR_RED, "🔴 🟥 ❤"},
    {C_COLOUR, COLOUR_GREEN, "🟢 🟩 💚"},
    {C_COLOUR, COLOUR_YELLOW, "🟡 🟨 💛"},
    {C_COLOUR, COLOUR_GREY, "🩶"},
    {C_COLOUR, COLOUR_BLUE, "🔵 🟦 💙"},
    {C_COLOUR, COLOUR_ORANGE, "🟠 🟧 🧡"},
    {C_COLOUR, COLOUR_PURPLE, "🟣 🟪 💜"},
    {C_COLOUR, COLOUR_BROWN, "🟤 🟫 🤎"},
    {C_COLOUR, COLOUR_DARK_SQUARE, "⬛ ■ ◼ ◾ ▪ / ⬜ □ ◻ ◽ ▫"},
};

const Language SIGNS = {.entries = ENTRIES, .entry_count = COUNT_OF(ENTRIES)};
