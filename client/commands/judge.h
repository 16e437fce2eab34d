/* A judge's input becomes requests, all of them before any is sent; the replies become its output.
 */
#ifndef CLIENT_COMMANDS_JUDGE_H
#define CLIENT_COMMANDS_JUDGE_H

#include "client/net/reply.h"
#include "proto/util/buffer.h"

struct judge_input {
	struct text rest;
	size_t line;
	struct buffer requests; /* a line each */
};

struct judge {
	const char *name, *rules;
	void (*read)(struct judge_input *input);
	const char *verb; /* of the requests whose replies are printed */
	void (*print)(const struct reply *reply);
};

/* Each reads the next lines that are not blank, or exits with the number of the wrong one. */
uint64_t judge_input_number(struct judge_input *input, const char *what, uint64_t most);
void judge_input_word(struct judge_input *input);
void judge_input_board(struct judge_input *input, uint64_t side);

/* A count and that many words, as ADD requests. */
void judge_input_dictionary(struct judge_input *input);

extern const struct judge judges[];
extern const size_t judge_count;

#endif
