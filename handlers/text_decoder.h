// Turns bytes, as editors and spreadsheets save them, into text that parsers can trust.
#pragma once

#include "handlers/call.h"

// True if `text` holds only ASCII from ' ' up and '\n', and so needs neither step below.
bool text_is_plain(Text text);

// UTF-8, or UTF-16 with a byte-order mark, to valid UTF-8 without the mark. Else the call fails.
Text text_decode(Call *call, Text bytes);

// The same, but bytes that are not such text are read in the type's charset, if any. So UTF-8
// that a client's library has labelled otherwise is still read rightly.
Text text_decode_as(Call *call, Text bytes, const char *content_type);

// Valid UTF-8 to clean text (see solvers/base/text.h). Lines keep their numbers.
Text text_clean(Call *call, Text text);
