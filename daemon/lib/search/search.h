/*
 * What every engine is given, and what it gives back. A board and its rules become a search, the
 * search becomes a graph, and an engine finds the hits in that graph. docs/architecture.md defines
 * the terms.
 */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "base/bits.h"
#include "dict/lexicon.h"
#include "dict/trie.h"
#include "game/grid.h"
#include "game/score.h"

/* ---- Searches ---- */

enum { WAVE_DEPTH_MAX = 64 };

/*
 * The memory of the wavefront and windowed engines. They advance all the paths of one length
 * together, and those paths are a level. All zero is ready for wave_prepare().
 */
struct wave {
	/* The hits of level n are from ends[n - 1] up to ends[n]. */
	struct wave_hits *hits;
	uint32_t ends[WAVE_DEPTH_MAX + 1];
	uint32_t depth;     /* the levels so far */
	uint32_t paths;     /* in those levels */
	uint32_t room;      /* for the next level's paths; tests lower it */
	uint32_t open_most; /* if more paths of a level can go on, the next may not fit */

	struct run *runs; /* paths through wildcards, which are to join the next level */
	size_t run_count, run_paths;
	size_t lane_runs; /* more of them, which a vector kernel keeps in its own memory */

	void *memory;  /* for the kernel to lay out */
	uint8_t *seen; /* by node: the stamp of the last search that found it */
	size_t seen_nodes;
	uint8_t stamp;
};

/* What one thread keeps from search to search, for any board and dictionary. */
struct scratch {
	const struct kernel *kernel;
	struct grid grid;
	struct wave wave;
	bool is_impatient; /* tests set it, so that the tracer stalls at once */
	/* How often some rare ways were taken, for the tests. */
	uint64_t splits, condensings, repeated_points;
};

#define ANY_CELL UINT32_MAX

/*
 * One board with its rules compiled: into a grid for the moves, a scoring, and a range of lengths.
 * The engines and the tracer are given this, and never read the rules themselves.
 */
struct search {
	const struct board *board;
	const struct grid *grid;
	struct scoring scoring;
	uint32_t shortest, longest; /* the letters of a word that counts, and can fit */
	struct scratch *scratch;
	struct work *work;

	/* These may be set once it has begun. */
	uint32_t start, through; /* a path counts only if it starts on, and has, these cells */
	const struct selection *selection; /* or NULL */
	bool counts_lengths;
};

/* Some cells, perhaps with repeats. */
struct cells {
	const uint16_t *each;
	uint32_t count;
};

/* How an attempt ended. A failure ends the request. If it declined, another way can be tried. */
enum outcome { OUTCOME_DONE, OUTCOME_FAILED, OUTCOME_DECLINED };

/* Compiles the rules. The search is good until the next one begins on the same scratch space. */
bool search_begin(struct search *search, const struct board *board, const struct rules *rules,
    struct scratch *scratch, struct work *work);

/* Copies the cells into the request's memory. */
bool cells_keep(struct cells *cells, struct work *work);

void scratch_free(struct scratch *scratch);

/* Whether the path has the `start` and `through` cells. Its moves are not checked. */
bool search_allows(const struct search *search, struct cells path);

/* Whether the search names a cell that every path must have. */
static inline bool
search_is_anchored(const struct search *search)
{
	return search->start != ANY_CELL || search->through != ANY_CELL;
}

/* Whether two paths of one word can score differently, so that the best must be found. */
static inline bool
search_paths_differ(const struct search *search)
{
	return search->scoring.basis == SCORE_BY_PATH;
}

/* ---- The board as a graph ---- */

/*
 * A board in one trie's terms: a graph whose vertices show one symbol each. What the tiles allow is
 * compiled into it, so that no engine looks at a tile. Vertex n begins the first face of cell n;
 * the other symbols of long tiles, and the other faces, come after the last cell. The edges between
 * cells are the grid's, less those that a vertex's `entry` and `traits` leave out.
 */

/* For a hole and for a wildcard. Neither is a bit of any node's children. */
enum { SYMBOL_NONE = SYMBOLS, SYMBOL_ANY };

enum vertex_trait {
	VERTEX_LAST_ONLY = 1,     /* no path goes on to another cell, at the face's end */
	VERTEX_INSIDE_LETTER = 2, /* the next vertex shows more of the same letter */
};

struct vertex {
	uint32_t next;  /* in the same face, or 0 */
	uint32_t other; /* the first vertex of the tile's next face, or 0 */
	uint32_t entry; /* the symbols that it shows to a path from another cell */
	uint16_t cell;
	uint8_t symbol;
	uint8_t traits;
};

struct graph {
	const struct trie *trie;
	struct vertex *vertices;
	struct worth *worths; /* by vertex; a face's first has all of its worth. May be NULL */
	uint32_t count;
	uint32_t symbols; /* all that some vertex can show */
	bool has_choices; /* some cell can be read in more than one way */
};

bool graph_compile(struct graph *graph, const struct search *search, const struct trie *trie);

/* The symbols that the vertex shows to a path that starts on it, or is already on its face. */
static inline uint32_t
vertex_symbols(const struct vertex *vertex)
{
	return vertex->symbol == SYMBOL_ANY ? NODE_SYMBOLS : bit32(vertex->symbol) & NODE_SYMBOLS;
}

/* ---- A small graph as sets ---- */

enum { SET_VERTICES_MAX = 64 };

/* Each vertex is one bit of a 64-bit word. */
struct vertex_sets {
	uint64_t next[SET_VERTICES_MAX];  /* the vertices that may follow each */
	uint64_t showing[SYMBOL_ANY + 1]; /* the vertices that can show each symbol */
	uint8_t symbol[SET_VERTICES_MAX];
	uint64_t starts;      /* where a word may begin */
	uint64_t tails;       /* those that follow another of their face */
	uint64_t inner;       /* those that a tail follows: no word ends on one */
	uint64_t letter_ends; /* those that show the last symbol of a letter */
	uint64_t wild;
	uint64_t other_faces; /* the first of each face that is not its tile's first */

	/* For each either-or tile, the first vertex of every face. */
	uint64_t either[SET_VERTICES_MAX / 2];
	uint32_t either_count;

	uint32_t count; /* of the vertices */
	bool reuse;
	const struct graph *graph;
};

/* Whether sets can describe the graph and its moves. */
static inline bool
vertex_sets_can_hold(const struct graph *graph, const struct search *search)
{
	return graph->count <= SET_VERTICES_MAX && search->grid->heading_count == 1;
}

void vertex_sets_fill(
    struct vertex_sets *sets, const struct graph *graph, const struct search *search);

/* The first vertex of each face of the cell. */
static inline uint64_t
vertex_sets_faces(const struct vertex_sets *sets, uint32_t cell)
{
	uint64_t faces = bit(cell);

	while ((cell = sets->graph->vertices[cell].other) != 0)
		faces |= bit(cell);
	return faces;
}

/* The first vertex of every face of each either-or tile that the path has used. */
static inline uint64_t
vertex_sets_other_faces_used(const struct vertex_sets *sets, uint64_t used)
{
	uint64_t faces = 0;

	for (size_t i = 0; i < sets->either_count; i++)
		faces |= sets->either[i] & -(uint64_t)((used & sets->either[i]) != 0);
	return faces;
}

/* The cells that the vertices of some paths lie on. */
static inline uint64_t
vertex_sets_cells(const struct vertex_sets *sets, uint64_t vertices)
{
	uint64_t cells = vertices & ~sets->tails & ~sets->other_faces;

	for (vertices &= sets->other_faces; vertices != 0; vertices &= vertices - 1)
		cells |= bit(sets->graph->vertices[bits_lowest(vertices)].cell);
	return cells;
}

/* ---- Hits ---- */

/*
 * Hits are what every engine yields: the numbers of the words that are on the board, each once,
 * grouped by length. In most games a length gives the score, so a group can be counted whole.
 */

/* The best of a word's paths. */
struct best_path {
	uint64_t worth;     /* of its tiles */
	struct cells cells; /* if the engine was asked for them, and had room */
};

struct hits {
	word_number_t *numbers;
	struct best_path *paths;    /* one for each number; NULL if neither field is needed */
	uint32_t shortest, longest; /* the lengths that have a group, which may be empty */
	uint32_t *ends;             /* the group of length n is from ends[n - 1] up to ends[n] */
	bool has_worth;             /* the paths' worths are set; always so where paths differ */
};

/* The hits of one length. */
struct hit_group {
	const word_number_t *numbers;
	const struct best_path *paths;
	uint32_t count, length;
	bool has_worth;
};

/* For an engine that finds words in no order. */
struct hit_list {
	struct hit {
		uint32_t node, length;
	} * each;
	struct best_path *paths;
	size_t count;
	bool keeps_worth;
	size_t cells_most; /* so many hits keep their paths' cells, and no later one does */
};

/* Add a hit, or replace its path. Each copies the path's cells, if the list keeps them. */
bool hit_list_add(struct hit_list *list, struct hit hit, struct best_path path, struct work *work);
bool hit_list_set_path(
    struct hit_list *list, size_t index, struct best_path path, struct work *work);

/* Whether the next hit's path is of any use. */
static inline bool
hit_list_needs_path(const struct hit_list *list)
{
	return list->keeps_worth || list->count < list->cells_most;
}

/*
 * An engine ends with one of these. Each turns the nodes of the part's trie into numbers, and
 * leaves out the lengths that do not count. hits_from_groups() is for nodes that are grouped by
 * length already, and works in place.
 */
bool hits_from_list(struct hits *hits, const struct hit_list *list, const struct lexicon_part *part,
    const struct search *search);
bool hits_from_nodes(struct hits *hits, const uint32_t *nodes, size_t count,
    const struct lexicon_part *part, const struct search *search);
void hits_from_groups(struct hits *hits, uint32_t *nodes, uint32_t *ends, uint32_t longest,
    const struct lexicon_part *part, const struct search *search);

static inline struct hit_group
hits_group(const struct hits *hits, uint32_t length)
{
	const uint32_t from = hits->ends[length - 1];

	return (struct hit_group){ hits->numbers + from,
		hits->paths != NULL ? hits->paths + from : NULL, hits->ends[length] - from, length,
		hits->paths != NULL && hits->has_worth };
}

/* Whether hit_score() needs the word's letters. */
static inline bool
hit_score_needs_letters(const struct scoring *scoring, struct hit_group group)
{
	return scoring->basis == SCORE_BY_LETTERS && !group.has_worth;
}

static inline uint64_t
hit_score(
    const struct scoring *scoring, struct hit_group group, uint32_t index, const struct word *word)
{
	return group.has_worth ? score_word(scoring, group.length, NULL, group.paths[index].worth)
	                       : score_word(scoring, group.length, word->letters, 0);
}

static inline struct cells
hit_cells(struct hit_group group, uint32_t index)
{
	return group.paths != NULL ? group.paths[index].cells : (struct cells){ NULL, 0 };
}

/* The numbers of all the groups together. There must be at least one hit. */
static inline const word_number_t *
hits_numbers(const struct hits *hits)
{
	return hits->numbers + hits->ends[hits->shortest - 1];
}

static inline uint32_t
hits_count(const struct hits *hits)
{
	return hits->longest < hits->shortest
	    ? 0
	    : hits->ends[hits->longest] - hits->ends[hits->shortest - 1];
}

/* ---- Engines ---- */

/*
 * An engine is one way to find all the words of a trie on a board. Every engine is given the same
 * input, and yields the same hits; they differ in what they can take, and in speed.
 */

struct engine_input {
	const struct search *search;
	const struct lexicon_part *part;
	/* Each hit gets the cells of a best path, if there are no more hits than this. */
	size_t paths_most;
	bool must_finish; /* the engine may not decline for being slow; only with paths_most */
	bool is_trial;    /* it is to decline unless it is quick */
	struct graph graph;
};

struct engine {
	const char *name;
	/* Whether the engine can take this input. */
	bool (*accepts)(const struct engine_input *input);
	/* It may still decline, if it overflows its memory or makes too little progress. */
	enum outcome (*run)(const struct engine_input *input, struct hits *hits);
};

/* Each engine has a file of its name. solve.c has their table. */
bool wavefront_accepts(const struct engine_input *input);
enum outcome wavefront_run(const struct engine_input *input, struct hits *hits);
bool windowed_accepts(const struct engine_input *input);
enum outcome windowed_run(const struct engine_input *input, struct hits *hits);
bool depth_first_accepts(const struct engine_input *input);
enum outcome depth_first_run(const struct engine_input *input, struct hits *hits);
bool reach_accepts(const struct engine_input *input);
enum outcome reach_run(const struct engine_input *input, struct hits *hits);

/* Called for each word that may be on the board, with the cells where it may end. */
typedef bool reach_visitor(void *context, struct hit hit, struct cells ends);

/* Runs the reach-set engine without its tracer, so some of the words may not be there. */
bool reach_visit(
    const struct search *search, const struct graph *graph, reach_visitor *visit, void *context);

/* Whether the hits must have `paths`: for their cells, or for their worth. */
static inline bool
engine_needs_paths(const struct engine_input *input)
{
	return input->paths_most > 0 || search_paths_differ(input->search);
}

static inline struct hit_list
engine_empty_list(const struct engine_input *input)
{
	return (struct hit_list){ .keeps_worth = search_paths_differ(input->search),
		.cells_most = input->paths_most };
}

#endif
