/* A judge's input becomes requests, all of them before any is sent; the replies become its output.
 */
#ifndef CLIENT_COMMANDS_JUDGE_H
#define CLIENT_COMMANDS_JUDGE_H

#include "client/net/reply.h"
#include "proto/util/buffer.h"

struct exam {
	struct text rest;
	size_t line;
	struct buffer requests; /* a line each */
};

struct judge {
	const char *name, *rules;
	void (*read)(struct exam *exam);
	const char *verb; /* of the requests whose replies are printed */
	void (*print)(const struct reply *reply);
};

/* Each reads the next lines that are not blank, or exits with the number of the wrong one. */
uint64_t exam_number(struct exam *exam, const char *what, uint64_t most);
void exam_word(struct exam *exam);
void exam_board(struct exam *exam, uint64_t side);

/* A count and that many words, as ADD requests. */
void exam_dictionary(struct exam *exam);

extern const struct judge judges[];
extern const size_t judge_count;

#endif
