#include "commands/table.h"

#define VERB(name, file, ...) extern const struct command command_##file;
#include "proto/schema.def"

const struct command *const commands[VERBS] = {
#define VERB(name, file, ...) [VERB_##name] = &command_##file,
#include "proto/schema.def"
};
