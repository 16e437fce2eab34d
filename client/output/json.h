/* Prints replies for --json: one object a request, on one line, typed by the schema. */
#ifndef CLIENT_OUTPUT_JSON_H
#define CLIENT_OUTPUT_JSON_H

#include "proto/reply.h"

void json_print_reply(enum verb verb, const struct reply *reply);
void json_print_error(struct text code, struct text message);

#endif
