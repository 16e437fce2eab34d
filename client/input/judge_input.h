/* Reads the input of an online judge's problem, and turns it into requests as it goes. */
#ifndef CLIENT_INPUT_JUDGE_INPUT_H
#define CLIENT_INPUT_JUDGE_INPUT_H

#include "proto/bounds.h"
#include "proto/util/buffer.h"

struct judge_input {
	struct text rest;
	size_t line;
	struct buffer requests; /* a line each */
};

/* Each reads the next lines that are not blank, or exits with the number of the wrong one. */
uint64_t judge_input_number(struct judge_input *input, const char *what, uint64_t most);
void judge_input_word(struct judge_input *input);
void judge_input_board(struct judge_input *input, uint64_t side);

/* A count and that many words, as ADD requests. */
void judge_input_dictionary(struct judge_input *input);

/* Exits if anything is left. */
void judge_input_end(struct judge_input *input);

#endif
