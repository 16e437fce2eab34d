/* The online judges' problems that `bogglec judge` knows: how each is read, and answered. */
#ifndef CLIENT_COMMANDS_JUDGE_FORMATS_H
#define CLIENT_COMMANDS_JUDGE_FORMATS_H

#include "client/input/judge_input.h"
#include "proto/reply.h"

struct judge {
	const char *name, *rules;
	void (*read)(struct judge_input *input);
	enum verb verb; /* of the requests whose replies are printed */
	void (*print)(const struct reply *reply);
};

extern const struct judge judges[];
extern const size_t judge_count;

#endif
