/* The command of each verb. The service is handed this table, and names none of them itself. */
#ifndef COMMANDS_TABLE_H
#define COMMANDS_TABLE_H

#include "service/command.h"

extern const struct command *const commands[VERBS];

#endif
