// The fields that a command's flags give as JSON, or as a file of codes.
#pragma once

#include "handlers/call.h"

// Adds the request's attachments to the call's `root`, or fails the call.
void attachments_read(Call *call);
