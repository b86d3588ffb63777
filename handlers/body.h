// Decides what a POST's body is, and merges it with the query string and a command's attachments.
#pragma once

#include "handlers/call.h"

// Sets the call's `root` and `body_text`, or fails the call.
void body_read(Call *call);
