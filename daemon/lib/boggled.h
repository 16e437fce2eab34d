/*
 * libboggled solves, referees and makes Boggle and other letter-grid puzzles. See boggled(3).
 *
 * A dictionary never changes, and threads may share one. A solver belongs to one thread at a time.
 * The library never logs, exits or starts a thread. All text is UTF-8. A function that fails gives
 * false or NULL, and fills in the error unless that is NULL.
 */
#ifndef BOGGLED_H
#define BOGGLED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

struct boggled_dict;
struct boggled_solver;

struct boggled_error {
	char code[16]; /* one of the protocol's, such as "board" or "timeout" */
	char text[240];
};

struct boggled_totals {
	uint64_t score, count;
};

/* What it points to is good until the next call with its solver. */
struct boggled_word {
	const char *text;   /* in capitals, folded as its language does */
	const char *reason; /* why it does not count, such as "not-on-board"; NULL if it does */
	uint64_t points;
	const uint16_t *path; /* cells, from 0 in reading order */
	uint32_t path_length;
	uint32_t rank; /* 1 is the commonest */
	bool is_common;
};

/* The spec is [NAME=]FILE or @CODE, and then any ",option=value". NULL is the default list. */
struct boggled_dict *boggled_dict_open(const char *spec, struct boggled_error *error);

/* The options are such as "lang=fr,block=@offensive", or NULL. It keeps none of the pointers. */
struct boggled_dict *boggled_dict_from_words(
    const char *const *words, size_t count, const char *options, struct boggled_error *error);

/* Its solvers may outlive it. */
void boggled_dict_free(struct boggled_dict *dict);

/* The rules are a preset and keys, such as "big min=5"; or NULL, for Boggle. */
struct boggled_solver *boggled_solver_new(
    const struct boggled_dict *dict, const char *rules, struct boggled_error *error);
void boggled_solver_free(struct boggled_solver *solver);

/* For each later call. It begins as 10 seconds, and 0 is no limit. */
void boggled_solver_set_time_limit(struct boggled_solver *solver, double seconds);

/* Makes the call that is running fail, or else the next. Any thread or signal handler may call it.
 */
void boggled_solver_cancel(struct boggled_solver *solver);

/* A board is written as in "PERS/LATG/SINE/TERS". */
bool boggled_score(struct boggled_solver *solver, const char *board, struct boggled_totals *totals,
    struct boggled_error *error);

/* Visits each word, the best first, until `visit` returns false. That must not use the solver. */
bool boggled_solve(struct boggled_solver *solver, const char *board,
    bool (*visit)(void *context, const struct boggled_word *word), void *context,
    struct boggled_error *error);

/* Judges what a player typed. A word that does not count is no failure, but has a reason. */
bool boggled_check(struct boggled_solver *solver, const char *board, const char *typed,
    struct boggled_word *word, struct boggled_error *error);

/* The daemon's reply, to any verb but STATS, RELOAD and QUIT. It is good until the next call. */
const char *boggled_request(struct boggled_solver *solver, const char *request);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
