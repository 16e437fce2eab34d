/* Uses libboggled as a program would, through its installed header. library.bats builds and runs
 * it. */
#include <boggled.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition, __LINE__))
#define SAME(text, wanted) CHECK(strcmp((text), (wanted)) == 0)

/* No search can finish it: the board's halves have enough A's between them, but neither has alone.
 */
#define HALF "aaaaaa/aaaaaa/aaaaaa/aaaaaa"
#define ENDLESS_BOARD HALF "/....../" HALF
#define ENDLESS_WORD "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"

enum { THREADS = 8, ROUNDS = 200, LIST_BYTES = 200 };

static const char *const WORDS[] = { "act", "acts", "cat", "cats", "scat", "dog", "at", "x-ray" };

_Noreturn static void
fail(const char *condition, int line)
{
	fprintf(stderr, "library.c:%d: not so: %s\n", line, condition);
	exit(EXIT_FAILURE);
}

static struct boggled_solver *
new_solver(const struct boggled_dict *dict, const char *rules)
{
	struct boggled_solver *solver = boggled_solver_new(dict, rules, NULL);

	CHECK(solver != NULL);
	return solver;
}

/* Adds "WORD points path " to the list that is the context. */
static bool
add_to_list(void *context, const struct boggled_word *word)
{
	char *list = context;

	snprintf(list + strlen(list), LIST_BYTES - strlen(list), "%s %d ", word->text,
	    (int)word->points);
	for (uint32_t i = 0; i < word->path_length; i++)
		snprintf(list + strlen(list), LIST_BYTES - strlen(list), "%d", word->path[i]);
	snprintf(list + strlen(list), LIST_BYTES - strlen(list), " ");
	return true;
}

static bool
add_only_one(void *context, const struct boggled_word *word)
{
	add_to_list(context, word);
	return false;
}

static void
test_boards(const struct boggled_dict *dict)
{
	struct boggled_solver *solver = new_solver(dict, "min=4");
	struct boggled_totals totals;
	struct boggled_word word;
	char all[LIST_BYTES] = "", first[LIST_BYTES] = "";

	CHECK(boggled_score(solver, "CA/TS", &totals, NULL));
	CHECK(totals.score == 3 && totals.count == 3);
	CHECK(boggled_solve(solver, "CA/TS", add_to_list, all, NULL));
	SAME(all, "ACTS 1 1023 CATS 1 0123 SCAT 1 3012 ");
	CHECK(boggled_solve(solver, "CA/TS", add_only_one, first, NULL));
	SAME(first, "ACTS 1 1023 ");
	CHECK(boggled_check(solver, "CA/TS", "cats", &word, NULL));
	CHECK(word.reason == NULL && word.points == 1 && word.path_length == 4);
	SAME(word.text, "CATS");
	CHECK(boggled_check(solver, "CA/TS", "cat", &word, NULL));
	SAME(word.reason, "too-short");
	CHECK(boggled_check(solver, "CA/TS", "cast", &word, NULL));
	CHECK(word.reason != NULL && word.points == 0);
	boggled_solver_free(solver);
}

static void
test_requests(const struct boggled_dict *dict)
{
	struct boggled_solver *solver = new_solver(dict, NULL), *other = new_solver(dict, NULL);
	struct boggled_totals totals;

	SAME(boggled_request(solver, "SOLVE CA/TS limit=1"),
	    "* ACTS points=1\nOK score=5 longest=ACTS count=5\n");
	SAME(boggled_request(solver, "ADD cast\n"), "OK added=1\n");
	SAME(boggled_request(solver, "# a comment"), "");
	SAME(boggled_request(solver, "RELOAD"), "ERR usage RELOAD is only for the daemon\n");
	CHECK(strstr(boggled_request(solver, "BEST size=2x2 tries=500"), "stopped=tries") != NULL);
	CHECK(boggled_score(solver, "CA/TS", &totals, NULL) && totals.count == 6);
	CHECK(boggled_score(other, "CA/TS", &totals, NULL) && totals.count == 5);
	boggled_solver_free(solver);
	boggled_solver_free(other);
}

static void
test_errors(const struct boggled_dict *dict)
{
	struct boggled_solver *solver = new_solver(dict, NULL);
	struct boggled_totals totals;
	struct boggled_error error;

	CHECK(boggled_dict_open("no-such-file", &error) == NULL);
	CHECK(strstr(error.text, "no-such-file") != NULL);
	CHECK(boggled_dict_from_words(WORDS, 1, "colour=red", &error) == NULL);
	CHECK(strstr(error.text, "colour") != NULL);
	CHECK(boggled_solver_new(dict, "min=many", &error) == NULL);
	SAME(error.code, "usage");
	CHECK(boggled_solver_new(dict, "min=4\nADD cast", NULL) == NULL);
	CHECK(!boggled_score(solver, "CA/T", &totals, &error));
	SAME(error.code, "board");
	CHECK(!boggled_score(solver, "", &totals, NULL));
	CHECK(!boggled_score(solver, "CA/T\xff", &totals, NULL));
	CHECK(boggled_score(solver, "CA/TS", &totals, NULL) && totals.count == 5);
	boggled_solver_free(solver);
}

static void *
cancel(void *solver)
{
	boggled_solver_cancel(solver);
	return NULL;
}

static void
test_limits(const struct boggled_dict *dict)
{
	struct boggled_solver *solver = new_solver(dict, NULL);
	struct boggled_totals totals;
	struct boggled_error error;
	struct boggled_word word;
	pthread_t thread;

	SAME(boggled_request(solver, "ADD " ENDLESS_WORD), "OK added=1\n");
	boggled_solver_set_time_limit(solver, 0.05);
	CHECK(!boggled_check(solver, ENDLESS_BOARD, ENDLESS_WORD, &word, &error));
	SAME(error.code, "timeout");
	boggled_solver_set_time_limit(solver, 0);
	CHECK(pthread_create(&thread, NULL, cancel, solver) == 0);
	CHECK(!boggled_check(solver, ENDLESS_BOARD, ENDLESS_WORD, &word, &error));
	SAME(error.code, "busy");
	pthread_join(thread, NULL);
	CHECK(boggled_score(solver, "CA/TS", &totals, NULL) && totals.count == 5);
	boggled_solver_free(solver);
}

/* Each thread makes solvers of its own, and changes their words, which the others must not see. */
static void *
solve_many(void *dict)
{
	for (int round = 0; round < ROUNDS; round++) {
		struct boggled_solver *solver = new_solver(dict, NULL);
		struct boggled_totals totals;

		CHECK(boggled_score(solver, "CA/TS", &totals, NULL) && totals.count == 5);
		CHECK(boggled_score(solver, "?\?/??", &totals, NULL) && totals.count == 6);
		SAME(boggled_request(solver, "REMOVE cat"), "OK removed=1\n");
		CHECK(boggled_score(solver, "CA/TS", &totals, NULL) && totals.count == 4);
		CHECK(strncmp(boggled_request(solver, "ROLL with=dog"), "OK ", 3) == 0);
		CHECK(strncmp(boggled_request(solver, "DEFINE dog"), "ERR internal", 12) != 0);
		boggled_solver_free(solver);
	}
	return NULL;
}

static void
test_threads(const struct boggled_dict *dict)
{
	pthread_t threads[THREADS];

	for (int i = 0; i < THREADS; i++)
		CHECK(pthread_create(&threads[i], NULL, solve_many, (void *)dict) == 0);
	for (int i = 0; i < THREADS; i++)
		pthread_join(threads[i], NULL);
}

/* Runs the test that is named. Then it checks that a solver outlives its dictionary. */
int
main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*run)(const struct boggled_dict *);
	} tests[] = { { "boards", test_boards }, { "requests", test_requests },
		{ "errors", test_errors }, { "limits", test_limits }, { "threads", test_threads } };
	struct boggled_dict *dict =
	    boggled_dict_from_words(WORDS, sizeof(WORDS) / sizeof(*WORDS), NULL, NULL);
	struct boggled_totals totals;
	size_t i = 0;

	CHECK(argc == 2 && dict != NULL);
	for (; strcmp(argv[1], tests[i].name) != 0; i++)
		CHECK(i + 1 < sizeof(tests) / sizeof(*tests));
	tests[i].run(dict);

	struct boggled_solver *solver = new_solver(dict, NULL);
	boggled_dict_free(dict);
	CHECK(boggled_score(solver, "CA/TS", &totals, NULL) && totals.count == 5);
	boggled_solver_free(solver);
	return EXIT_SUCCESS;
}
