/*
 * The Strands solver. It lists every path of every word. Then it tries each spangram, the likeliest
 * kinds first, and covers the rest of the board exactly with other strands. It gives up wherever it
 * cannot beat the fillings that it has.
 */
#include "search/strands.h"

#include <stdlib.h>

#include "base/sort.h"
#include "search/selection.h"
#include "search/solve.h"

/* The solver may spend STEPS_MOST in all. A step is one unit of effort. */
enum {
	STEPS_MOST = 500000000,
	SYMBOL_EFFORT = 96,        /* to follow a symbol, while listing the paths */
	CANDIDATE_EFFORT = 40,     /* to list a path */
	CELL_EFFORT = 10,          /* to look for a strand that fits on a cell */
	NEED_EFFORT = 40,          /* to split the rest of the board into islands */
	SPELL_STRAND_EFFORT = 100, /* to spell a strand of a filling */
	COMPARISON_EFFORT = 3,     /* to compare two fillings */
	COVER_EFFORT = 40,         /* to try the strands through a cell */
	JOIN_EFFORT = 1,           /* to try a word in the spangram */
};

enum { NOT_KNOWN = UINT8_MAX };

/* One path of one word. */
struct strand {
	uint64_t cells, squares;
	const uint16_t *path;
	word_number_t number; /* unless it is known */
	uint16_t rarity;      /* its cost, above that of the likeliest word */
	uint8_t steps, letters;
	uint8_t directions; /* of its heading */
	uint8_t known;      /* its index among the known words, or NOT_KNOWN */
};

struct strand_list {
	struct strand *each;
	uint32_t count;
};

/* What is left of a board: the free cells, and the squares that have been stepped over. */
struct rest {
	uint64_t cells, squares;
};

static inline bool
strand_fits(const struct strand *strand, struct rest rest)
{
	return ((strand->cells & ~rest.cells) | (strand->squares & rest.squares)) == 0;
}

static inline struct rest
rest_without(struct rest rest, const struct strand *strand)
{
	return (struct rest){ rest.cells & ~strand->cells, rest.squares | strand->squares };
}

/*
 * Spends steps and effort. When it fails, the search ends: with the best fillings so far if no
 * steps are left, and else with the work's error.
 */
static inline bool
puzzle_spend(struct puzzle *puzzle, size_t steps)
{
	if (!work_spend(puzzle->search->work, steps))
		return false;
	puzzle->steps_left -= (int64_t)steps;
	return puzzle->steps_left > 0;
}

/* ---- What a choice of words costs ---- */

/*
 * How unlikely a setter is to make a choice: one that is half as likely costs COST_BIT more. The
 * weights are rounded from a fit to 70 published puzzles, none of them among those of the
 * benchmark. They know nothing of a language but its list.
 */

enum {
	COST_BIT = 16,
	COST_OF_WORD = 14 * COST_BIT, /* the likeliest, as a strand by itself */
	COST_OF_JOIN = 7 * COST_BIT,  /* of each further word of the spangram */
	COST_FLAT_RANKS = 20000,      /* setters hardly tell the words of such ranks apart */
	SPANGRAM_STEPS_LEAST = 10,    /* of those that are usual */
	SPANGRAM_STEPS_MOST = 13,
};

/* A base 2 logarithm, times COST_BIT. Between two powers of two it is a straight line. */
static inline uint32_t
cost_log2(uint64_t number)
{
	const uint32_t whole = 63 - (uint32_t)__builtin_clzll(number);

	return whole * COST_BIT + (uint32_t)(number * COST_BIT >> whole) - COST_BIT;
}

static inline uint32_t
cost_of_rank(uint32_t rank)
{
	return cost_log2((uint64_t)rank + COST_FLAT_RANKS) - cost_log2(COST_FLAT_RANKS);
}

/*
 * The cost of a word as a strand by itself, above COST_OF_WORD. Setters like plain nouns. A word
 * that is another with a letter more is often an inflection, and one that a letter makes into
 * another often has a plural.
 */
static inline uint32_t
cost_as_word(uint32_t rank, bool is_inflection, bool has_inflection)
{
	return 2 * cost_of_rank(rank) + (is_inflection ? COST_BIT : 0) +
	    (has_inflection ? 0 : 3 * COST_BIT / 2);
}

/*
 * The cost of a word as one of several in a spangram. A single letter is free, as it is mostly the
 * end of a word such as THAT'S, which lists leave out.
 */
static inline uint32_t
cost_as_part(uint32_t rank, uint32_t letters)
{
	return letters > 1 ? 5 * cost_of_rank(rank) : 0;
}

static inline uint32_t
cost_of_spangram_steps(uint32_t steps)
{
	if (steps < SPANGRAM_STEPS_LEAST)
		return (SPANGRAM_STEPS_LEAST - steps) * COST_BIT / 4;
	return steps > SPANGRAM_STEPS_MOST ? (steps - SPANGRAM_STEPS_MOST) * 3 * COST_BIT / 2 : 0;
}

/* ---- Listing the paths of all words ---- */

enum { CANDIDATES_MAX = 1 << 16 };

/* Every path of every word, but for those that cross themselves. */
struct candidates {
	struct strand_list words; /* those that may be a strand by themselves */
	struct strand_list parts; /* those that may be joined: single letters, and common words */
};

struct walker {
	struct candidates *found;
	struct puzzle *puzzle;
	const struct lexicon_part *part;
	const uint32_t *known_nodes; /* by known word, while it is their trie that is walked */
	struct graph graph;
	uint8_t directions;
	uint16_t path[GRID_SMALL_CELLS];
};

/* The path so far, and where it has led in the trie. */
struct place {
	uint64_t cells, squares;
	uint32_t node;
	uint8_t steps, letters;
};

static bool enter_cell(struct walker *walker, struct place place, uint32_t cell);

/* Adds a strand to the list. If the list is full, the search ends as if its steps had run out. */
static bool
add_candidate(struct walker *walker, struct strand_list *list, struct strand strand)
{
	if (list->count == CANDIDATES_MAX) {
		walker->puzzle->steps_left = 0;
		return false;
	}
	list->each =
	    work_extend(walker->puzzle->search->work, list->each, list->count, sizeof(strand));
	if (list->each == NULL)
		return false;
	list->each[list->count++] = strand;
	return true;
}

/* Whether the node is a word of that rank or a better one. */
static bool
is_word_within(const struct lexicon_part *part, uint32_t node, uint32_t worst_rank)
{
	return (part->trie->nodes[node].children & NODE_WORD) &&
	    lexicon_rank(part->lexicon, lexicon_part_number(part, node)) <= worst_rank;
}

static uint32_t
rarity_as_word(const struct lexicon_part *part, uint32_t node, uint32_t rank)
{
	const struct node own = part->trie->nodes[node];
	bool has_inflection = false;

	for (uint32_t i = 0; i < bits_count(own.children & NODE_SYMBOLS); i++)
		has_inflection |=
		    is_word_within(part, own.first + i, MAX(rank, part->lexicon->common));
	return cost_as_word(
	    rank, is_word_within(part, trie_parent(part->trie, node), rank), has_inflection);
}

/* Adds the path so far, which spells a word, to the lists that it belongs in. */
static bool
record_word(struct walker *walker, struct place place)
{
	const struct search *search = walker->puzzle->search;
	const struct lexicon *lexicon = walker->part->lexicon;
	struct cells path = { walker->path, place.steps };
	struct strand strand = { place.cells, place.squares,
		.number = lexicon_part_number(walker->part, place.node), .steps = place.steps,
		.letters = place.letters, .directions = walker->directions, .known = NOT_KNOWN };
	/* A single tile is found under each heading, but by itself it is only one strand. */
	const bool is_new =
	    place.steps > 1 || walker->directions == search->grid->headings[0].forwards;

	if (!selection_has(search, walker->part, strand.number))
		return true;
	if (!puzzle_spend(walker->puzzle, CANDIDATE_EFFORT))
		return false;
	if (!cells_keep(&path, search->work))
		return false;
	strand.path = path.each;
	if (walker->known_nodes != NULL) {
		if (!is_new)
			return true;
		strand.known = 0;
		while (walker->known_nodes[strand.known] != place.node)
			strand.known++;
		return add_candidate(walker, &walker->found->words, strand);
	}
	const uint32_t rank = lexicon_rank(lexicon, strand.number);
	struct strand part = strand;
	strand.rarity = (uint16_t)rarity_as_word(walker->part, place.node, rank);
	part.rarity = (uint16_t)cost_as_part(rank, place.letters);
	const bool is_word =
	    is_new && place.letters >= search->shortest && place.letters <= search->longest;
	const bool is_part =
	    place.letters == 1 || lexicon_tier(lexicon, strand.number) == TIER_COMMON;
	if (is_word) {
		if (!add_candidate(walker, &walker->found->words, strand))
			return false;
	}
	if (!is_part)
		return true;
	return add_candidate(walker, &walker->found->parts, part);
}

static bool
leave_cell(struct walker *walker, struct place place, uint32_t cell)
{
	const struct grid *grid = walker->puzzle->search->grid;

	for (uint32_t rest = walker->directions; rest != 0; rest &= rest - 1) {
		const uint32_t next = grid->around[cell][bits_lowest(rest)];
		if (next == grid->cells || (place.cells & bit(next)))
			continue;
		struct place moved = place;
		const uint64_t square = strand_square(grid, cell, next);
		moved.squares |= square;
		if (place.squares & square)
			continue;
		if (!enter_cell(walker, moved, next))
			return false;
	}
	return true;
}

/* Follows each symbol that the vertex shows, to the end of its face or of a wildcard's letter. */
static bool
enter(struct walker *walker, struct place from, const struct vertex *vertex, uint32_t shown)
{
	const struct node *nodes = walker->graph.trie->nodes;

	for (shown &= nodes[from.node].children; shown != 0; shown &= shown - 1) {
		struct place place = from;
		place.node = node_child(nodes[from.node], bits_lowest(shown));
		const uint32_t flags = nodes[place.node].children;
		const struct vertex *next =
		    vertex->next != 0 ? &walker->graph.vertices[vertex->next] : vertex;
		place.letters = (uint8_t)(place.letters + ((flags & NODE_INSIDE_LETTER) == 0));
		if (!puzzle_spend(walker->puzzle, SYMBOL_EFFORT))
			return false;
		if (next != vertex || (flags & NODE_INSIDE_LETTER)) {
			if (!enter(walker, place, next, vertex_symbols(next)))
				return false;
			continue;
		}
		if (flags & NODE_WORD) {
			if (!record_word(walker, place))
				return false;
		}
		if (vertex->traits & VERTEX_LAST_ONLY)
			continue;
		if (!leave_cell(walker, place, vertex->cell))
			return false;
	}
	return true;
}

static bool
enter_cell(struct walker *walker, struct place place, uint32_t cell)
{
	uint32_t face = cell;

	walker->path[place.steps++] = (uint16_t)cell;
	place.cells |= bit(cell);
	do {
		const struct vertex *vertex = &walker->graph.vertices[face];
		if (!enter(walker, place, vertex,
		        place.steps == 1 ? vertex_symbols(vertex) : vertex->entry))
			return false;
		face = vertex->other;
	} while (face != 0);
	return true;
}

static bool
walk_trie(struct walker walker)
{
	const struct search *search = walker.puzzle->search;

	if (!graph_compile(&walker.graph, search, walker.part->trie))
		return false;
	for (uint32_t i = 0; i < search->grid->heading_count; i++) {
		walker.directions = search->grid->headings[i].forwards;
		for (uint32_t cell = 0; cell < search->grid->cells; cell++)
			if (!enter_cell(&walker, (struct place){ .node = TRIE_ROOT }, cell))
				return false;
	}
	return true;
}

/* Lists the paths of the known words, which need be in no dictionary. */
static bool
walk_known(struct candidates *candidates, struct puzzle *puzzle)
{
	struct work *work = puzzle->search->work;
	struct given_words given = { .count = 0 };
	const struct lexicon lexicon = { .dict = &given.dict };
	const struct lexicon_part part = { &lexicon, .trie = &given.dict.trie };
	uint32_t nodes[GRID_SMALL_CELLS] = { 0 };
	char bytes[WORD_BYTES_MAX];
	bool ok = true;

	for (uint32_t i = 0; i < puzzle->known_count && ok; i++)
		ok = given_words_add(&given, word_to_utf8(&puzzle->known[i], bytes), work);
	if (ok)
		ok = given_words_build(&given, work);
	for (uint32_t i = 0; i < puzzle->known_count && ok; i++)
		nodes[i] = trie_find(part.trie, &puzzle->known[i]);
	if (ok)
		ok = walk_trie((struct walker){ candidates, puzzle, &part, .known_nodes = nodes });
	given_words_free(&given);
	return ok;
}

static bool
candidates_find(struct candidates *candidates, struct puzzle *puzzle)
{
	struct lexicon_parts parts;

	*candidates = (struct candidates){ .words.count = 0 };
	if (puzzle->known_count > 0) {
		if (!walk_known(candidates, puzzle))
			return false;
	}
	if (!lexicon_parts(puzzle->lexicon, puzzle->search->work, &parts))
		return false;
	for (size_t i = 0; i < parts.count; i++)
		if (!walk_trie((struct walker){ candidates, puzzle, .part = &parts.each[i] }))
			return false;
	return true;
}

/* ---- What the rest of a board needs ---- */

/*
 * An island is some free cells that no path can leave, so each is a problem by itself. Many
 * spangrams leave the same islands, so their needs are remembered.
 */

enum {
	NO_COVER = GRID_SMALL_CELLS + 1, /* the strands that an island needs, if none will do */
	MEMORY_BITS = 15,
	EXACT_CELLS_MAX = 18,  /* the need of a larger island is only estimated */
	SHARE_UNITS = 1 << 12, /* a whole strand, when it is shared among its cells */
};

/* To cover some cells takes at least so many strands, and so much rarity. */
struct need {
	uint32_t strands, rarity;
};

struct remembered {
	struct rest island;
	struct need need;
};

struct islands {
	struct sides sides;
	uint32_t columns;
	uint32_t shortest; /* the fewest steps of any strand */
	/* The strands through each cell, the longest first; one with no cells ends them. */
	const struct strand *by_cell[GRID_SMALL_CELLS];
	uint8_t tightest[GRID_SMALL_CELLS]; /* the cells; those with the fewest strands first */
	struct remembered *memory;
	struct puzzle *puzzle;
	bool has_stopped; /* puzzle_spend() has failed, so the needs may be wrong */
};

static struct need islands_need(struct islands *islands, struct rest rest, uint32_t strands_most);

static bool
islands_begin(struct islands *islands, struct strand_list words, struct puzzle *puzzle)
{
	const struct grid *grid = puzzle->search->grid;
	struct work *work = puzzle->search->work;
	uint32_t counts[GRID_SMALL_CELLS] = { 0 }, *keys = WORK_NEW(work, uint32_t, words.count);

	*islands = (struct islands){ strand_sides(grid), grid->columns, GRID_SMALL_CELLS,
		.memory = WORK_ZEROED(work, struct remembered, 1 << MEMORY_BITS),
		.puzzle = puzzle };
	if (keys == NULL || islands->memory == NULL)
		return false;
	for (uint32_t i = 0; i < words.count; i++) {
		keys[i] = GRID_SMALL_CELLS - words.each[i].steps;
		islands->shortest = MIN(islands->shortest, words.each[i].steps);
		for (uint64_t cells = words.each[i].cells; cells != 0; cells &= cells - 1)
			counts[bits_lowest(cells)]++;
	}
	const uint32_t *order = sort_keys(work, keys, words.count);
	const uint32_t *cells = sort_keys(work, counts, grid->cells);
	if (order == NULL || cells == NULL)
		return false;
	for (uint32_t cell = 0; cell < grid->cells; cell++) {
		struct strand *next = WORK_ZEROED(work, struct strand, counts[cell] + 1);
		if (next == NULL)
			return false;
		if (!puzzle_spend(puzzle, 2 * (size_t)words.count))
			return false;
		islands->tightest[cell] = (uint8_t)cells[cell];
		islands->by_cell[cell] = next;
		for (uint32_t i = 0; i < words.count; i++)
			if (words.each[order[i]].cells & bit(cell))
				*next++ = words.each[order[i]];
	}
	return true;
}

/* The island of the first free cell, with only those squares that matter to it. */
static struct rest
first_island(const struct islands *islands, struct rest rest)
{
	const uint32_t row = islands->columns % GRID_SMALL_CELLS;
	const uint64_t left = islands->sides.each[2], right = islands->sides.each[3],
	               open = ~rest.squares & ~right;
	uint64_t cells = rest.cells & -rest.cells;

	for (uint64_t before = 0; cells != before;) {
		const uint64_t straight =
		    (cells & ~right) << 1 | (cells & ~left) >> 1 | cells << row | cells >> row;
		const uint64_t down = (cells & open) << row << 1 | (cells >> 1 & open) << row;
		const uint64_t up = (cells >> row >> 1 & open) | (cells >> row & open) << 1;
		before = cells;
		cells |= rest.cells & (straight | down | up);
	}
	return (struct rest){ cells,
		rest.squares & ((cells & cells >> row >> 1) | (cells >> 1 & cells >> row)) };
}

/* The strands through the one of those cells that has the fewest. */
static const struct strand *
choices_on(const struct islands *islands, uint64_t cells)
{
	const uint8_t *cell = islands->tightest;

	while ((cells & bit(*cell)) == 0)
		cell++;
	return islands->by_cell[*cell];
}

static void
islands_spend(struct islands *islands, size_t steps)
{
	if (!islands->has_stopped)
		islands->has_stopped = !puzzle_spend(islands->puzzle, steps);
}

/* The next strand of a list that fits. If there is none, it is the empty one that ends the list. */
ALWAYS_INLINE const struct strand *
next_fitting(struct islands *islands, const struct strand *from, struct rest rest)
{
	const struct strand *strand = from;

	while (!strand_fits(strand, rest))
		strand++;
	islands_spend(islands, CELL_EFFORT + (size_t)(strand - from) / 2);
	return strand;
}

/* A quick lower bound: each cell takes at least its share of the longest strand that fits there. */
static struct need
estimate_need(struct islands *islands, struct rest island)
{
	uint32_t shares = 0;

	for (const uint8_t *cell = islands->tightest;
	     cell < islands->tightest + islands->puzzle->search->grid->cells; cell++) {
		if ((island.cells & bit(*cell)) == 0)
			continue;
		const uint32_t steps =
		    next_fitting(islands, islands->by_cell[*cell], island)->steps;
		if (steps == 0)
			return (struct need){ NO_COVER, 0 };
		shares += SHARE_UNITS / steps;
	}
	return (struct need){ howmany(shares, SHARE_UNITS), 0 };
}

/* Tries every way to cover a small island. */
static struct need
exact_need(struct islands *islands, struct rest island)
{
	struct need least = { NO_COVER, UINT16_MAX };

	for (const struct strand *strand = choices_on(islands, island.cells);; strand++) {
		strand = next_fitting(islands, strand, island);
		if (strand->steps == 0 || islands->has_stopped)
			break;
		const struct need after =
		    islands_need(islands, rest_without(island, strand), GRID_SMALL_CELLS);
		if (after.strands < GRID_SMALL_CELLS)
			least = (struct need){ MIN(least.strands, after.strands + 1),
				MIN(least.rarity, after.rarity + strand->rarity) };
	}
	return least;
}

/* The need of one island, from memory if it is there. */
static struct need
need_of(struct islands *islands, struct rest island)
{
	const uint64_t hash = (island.cells ^ island.squares * UINT64_C(0xFF51AFD7ED558CCD)) *
	    UINT64_C(0x9E3779B97F4A7C15);
	struct remembered *slot = &islands->memory[hash >> (64 - MEMORY_BITS)];

	if (slot->island.cells != island.cells || slot->island.squares != island.squares) {
		struct need need;
		if (bits_count(island.cells) <= EXACT_CELLS_MAX)
			need = exact_need(islands, island);
		else
			need = estimate_need(islands, island);
		*slot = (struct remembered){ island, need };
	}
	return slot->need;
}

/*
 * Adds up the needs of all the islands, but stops once that is above `strands_most`. The small
 * islands come first, as they are quicker to judge and likelier to fail.
 */
static struct need
islands_need(struct islands *islands, struct rest rest, uint32_t strands_most)
{
	struct rest each[GRID_SMALL_CELLS];
	uint32_t count = 0;

	islands_spend(islands, NEED_EFFORT);
	while (rest.cells != 0) {
		const struct rest island = first_island(islands, rest);
		const uint32_t size = bits_count(island.cells);
		uint32_t at = count++;
		if (size < islands->shortest)
			return (struct need){ NO_COVER, 0 };
		for (; at > 0 && bits_count(each[at - 1].cells) > size; at--)
			each[at] = each[at - 1];
		each[at] = island;
		rest.cells &= ~island.cells;
	}
	struct need need = { count, 0 };
	for (uint32_t i = 0; i < count && need.strands <= strands_most; i++) {
		const struct need own = need_of(islands, each[i]);
		need = (struct need){ need.strands + own.strands - 1, need.rarity + own.rarity };
	}
	return need;
}

/* The strands through the cell that is likely to have the fewest that fit. */
static const struct strand *
islands_choices(const struct islands *islands, struct rest rest)
{
	uint64_t largest = 0;

	while (rest.cells != 0) {
		const uint64_t island = first_island(islands, rest).cells;
		largest = bits_count(island) > bits_count(largest) ? island : largest;
		rest.cells &= ~island;
	}
	return choices_on(islands, largest);
}

/* ---- Keeping the cheapest fillings ---- */

enum {
	LETTERS_MAX = GRID_SMALL_CELLS * TILE_LETTERS_MAX,
	WORDS_BYTES_MAX = 4 * LETTERS_MAX + GRID_SMALL_CELLS,
};

/* Some strands that are on the board together. The first few make the spangram. */
struct layout {
	const struct strand *strands[GRID_SMALL_CELLS];
	uint32_t count, spangram_words;
};

/* A strand with its word. */
struct spelt {
	struct text word;
	const struct strand *strand;
};

/* A filling must cost less than this to be kept. */
static inline uint32_t
fillings_bound(const struct fillings *fillings, const struct puzzle *puzzle)
{
	return fillings->count < puzzle->limit ? UINT32_MAX
	                                       : fillings->each[fillings->count - 1]->cost;
}

static int
compare_spelt(const void *a, const void *b)
{
	return text_compare(((const struct spelt *)a)->word, ((const struct spelt *)b)->word);
}

/* Spells each strand into `bytes`, and sorts those that come after the spangram. */
static void
spell_layout(
    struct spelt *spelt, char *bytes, const struct layout *layout, const struct puzzle *puzzle)
{
	struct word word;

	for (uint32_t i = 0; i < layout->count; i++) {
		const struct strand *strand = layout->strands[i];
		if (strand->known == NOT_KNOWN)
			lexicon_spell(puzzle->lexicon, strand->number, &word);
		const struct word *letters =
		    strand->known == NOT_KNOWN ? &word : &puzzle->known[strand->known];
		char *end = letters_write(bytes, letters->letters, letters->length);
		spelt[i] = (struct spelt){ { bytes, (size_t)(end - bytes) }, strand };
		bytes = end;
	}
	qsort(spelt + layout->spangram_words, layout->count - layout->spangram_words,
	    sizeof(*spelt), compare_spelt);
}

/*
 * Turns a layout into a filling, whose words go in `bytes`. Returns false if a word is there twice.
 */
static bool
make_filling(
    struct filling *filling, char *bytes, const struct layout *layout, const struct puzzle *puzzle)
{
	struct spelt spelt[GRID_SMALL_CELLS];
	char letters[WORDS_BYTES_MAX], *end = bytes;
	struct text spangram = { bytes, 0 };
	uint32_t cells = 0;

	spell_layout(spelt, letters, layout, puzzle);
	for (uint32_t i = 0; i < layout->count; i++) {
		const bool is_part = i < layout->spangram_words;
		if (!is_part &&
		    (text_equal(spelt[i].word, spangram) ||
		        (i > layout->spangram_words &&
		            text_equal(spelt[i].word, spelt[i - 1].word))))
			return false;
		if (!is_part)
			*end++ = ',';
		end = text_put(end, spelt[i].word);
		spangram.length += is_part ? spelt[i].word.length : 0;
		filling->count += i == 0 || !is_part;
		filling->steps[filling->count - 1] += spelt[i].strand->steps;
		for (uint32_t step = 0; step < spelt[i].strand->steps; step++)
			filling->cells[cells++] = (uint8_t)spelt[i].strand->path[step];
	}
	filling->words = (struct text){ bytes, (size_t)(end - bytes) };
	return true;
}

/*
 * Puts a copy of the filling in place of the one at that index, which may be just past the last.
 * Then moves it up past those that cost more.
 */
static bool
fillings_insert(struct fillings *fillings, size_t at, struct filling filling, struct work *work)
{
	struct filling *kept = WORK_NEW(work, struct filling, 1);
	char *words = WORK_NEW(work, char, filling.words.length);

	if (at == fillings->count)
		fillings->each =
		    work_extend(work, (void *)fillings->each, fillings->count++, sizeof(kept));
	if (kept == NULL || words == NULL || fillings->each == NULL)
		return false;
	*kept = filling;
	kept->words.at = memcpy(words, filling.words.at, filling.words.length);
	for (; at > 0 && fillings->each[at - 1]->cost > filling.cost; at--)
		fillings->each[at] = fillings->each[at - 1];
	fillings->each[at] = kept;
	return true;
}

/* Keeps a layout whose cost is below the bound, unless it has a word twice or is kept already. */
static bool
fillings_add(
    struct fillings *fillings, const struct layout *layout, uint32_t cost, struct puzzle *puzzle)
{
	struct filling filling = { .cost = cost };
	char bytes[WORDS_BYTES_MAX];
	size_t at = 0;

	if (!puzzle_spend(puzzle,
	        (size_t)layout->count * SPELL_STRAND_EFFORT + fillings->count * COMPARISON_EFFORT))
		return false;
	if (!make_filling(&filling, bytes, layout, puzzle))
		return true;
	while (at < fillings->count && !text_equal(fillings->each[at]->words, filling.words))
		at++;
	if (at < fillings->count && fillings->each[at]->cost <= cost)
		return true;
	return fillings_insert(
	    fillings, (size_t)MIN(at, puzzle->limit - 1), filling, puzzle->search->work);
}

/* ---- Covering the board around a spangram ---- */

struct cover {
	struct puzzle *puzzle;
	struct fillings *fillings;
	const struct strand *known; /* those of the known words; one with no cells ends them */
	struct islands islands;
	struct layout layout;
};

/* Where a layout has got to. */
struct progress {
	struct rest rest;
	uint64_t known_left; /* a bit for each such word that is yet to be laid */
	uint32_t cost, strands;
};

/* Whether enough cells are left for as many strands as the puzzle must have. */
static inline bool
cover_has_room(const struct cover *cover, struct progress progress)
{
	const uint32_t shortest = cover->islands.shortest;

	return bits_count(progress.rest.cells) + progress.strands * shortest >=
	    cover->puzzle->strand_count * shortest;
}

/* Lays a strand. It adds only the strand's rarity; the caller counts it, and adds COST_OF_WORD. */
static inline struct progress
progress_with(struct progress progress, const struct strand *strand)
{
	return (struct progress){ rest_without(progress.rest, strand),
		progress.known_left & ~(strand->known != NOT_KNOWN ? bit(strand->known) : 0),
		progress.cost + strand->rarity, progress.strands };
}

static bool cover_rest(struct cover *cover, struct progress progress);

static bool
cover_begin(
    struct cover *cover, struct strand_list words, struct fillings *fillings, struct puzzle *puzzle)
{
	uint32_t count = 0;

	for (uint32_t i = 0; i < words.count; i++)
		count += words.each[i].known != NOT_KNOWN;
	struct strand *next = WORK_ZEROED(puzzle->search->work, struct strand, count + 1);
	if (next == NULL)
		return false;
	*cover = (struct cover){ puzzle, fillings, .known = next };
	for (uint32_t i = 0; i < words.count; i++)
		if (words.each[i].known != NOT_KNOWN)
			*next++ = words.each[i];
	return islands_begin(&cover->islands, words, puzzle);
}

static uint32_t
cover_bound(const struct cover *cover)
{
	return fillings_bound(cover->fillings, cover->puzzle);
}

/* How many more strands a filling from here may have, and still be kept. */
static uint32_t
most_strands(const struct cover *cover, struct progress progress)
{
	if (cover->puzzle->strand_count > 0)
		return cover->puzzle->strand_count - progress.strands;
	return MIN((cover_bound(cover) - MIN(cover_bound(cover), progress.cost)) / COST_OF_WORD,
	    GRID_SMALL_CELLS);
}

/* Keeps a layout that covers the board, if it is what the puzzle asks for and cheap enough. */
static bool
cover_finish(struct cover *cover, struct progress progress)
{
	if (progress.strands < cover->puzzle->strand_count || progress.known_left != 0)
		return true;
	if (progress.cost >= cover_bound(cover))
		return true;
	return fillings_add(cover->fillings, &cover->layout, progress.cost, cover->puzzle);
}

/*
 * Tries each way to lay the next known word, or else to cover one cell. No filling from here costs
 * less than `least`.
 */
static bool
try_choices(struct cover *cover, struct progress progress, uint32_t least)
{
	const uint32_t wanted =
	    progress.known_left != 0 ? bits_lowest(progress.known_left) : NOT_KNOWN;
	const struct strand *first =
	    wanted != NOT_KNOWN ? cover->known : islands_choices(&cover->islands, progress.rest);
	const struct strand *strand = first;

	progress.cost += COST_OF_WORD;
	progress.strands++;
	for (; strand->steps > 0; strand++) {
		if (!strand_fits(strand, progress.rest) || strand->known != wanted)
			continue;
		if (least >= cover_bound(cover))
			break;
		cover->layout.strands[cover->layout.count++] = strand;
		if (!cover_rest(cover, progress_with(progress, strand)))
			return false;
		cover->layout.count--;
	}
	return puzzle_spend(cover->puzzle, COVER_EFFORT + (size_t)(strand - first));
}

/*
 * Finds the ways to finish the cover's layout. It gives up once the rest must take too many
 * strands, or cost too much.
 */
static bool
cover_rest(struct cover *cover, struct progress progress)
{
	if (progress.rest.cells == 0)
		return cover_finish(cover, progress);
	if (!cover_has_room(cover, progress))
		return true;
	const uint32_t most = most_strands(cover, progress);
	const struct need need = islands_need(&cover->islands, progress.rest, most);
	if (cover->islands.has_stopped)
		return false;
	const uint32_t strands = cover->puzzle->strand_count > 0 ? most : need.strands;
	const uint32_t least = progress.cost + strands * COST_OF_WORD + need.rarity;
	if (need.strands > most || least >= cover_bound(cover))
		return true;
	return try_choices(cover, progress, least);
}

/* ---- Trying each spangram ---- */

struct solver {
	struct puzzle *puzzle;
	struct cover cover;
	uint64_t tiles;                             /* the cells that are not holes */
	struct strand_list parts[GRID_SMALL_CELLS]; /* by their first cell; the likeliest first */
	uint32_t words;                             /* in the spangrams now being tried */
};

static bool
sort_by_rarity(struct strand_list *list, bool by_first_cell, struct work *work)
{
	struct strand *sorted = WORK_NEW(work, struct strand, list->count);
	uint32_t *keys = WORK_NEW(work, uint32_t, list->count);

	if (sorted == NULL || keys == NULL)
		return false;
	for (uint32_t i = 0; i < list->count; i++)
		keys[i] = (by_first_cell ? (uint32_t)list->each[i].path[0] << 16 : 0) |
		    list->each[i].rarity;
	const uint32_t *order = sort_keys(work, keys, list->count);
	if (order == NULL)
		return false;
	for (uint32_t i = 0; i < list->count; i++)
		sorted[i] = list->each[order[i]];
	list->each = sorted;
	return true;
}

/* Splits a list that is sorted by first cell into a list for each cell. */
static void
group_parts(struct solver *solver, struct strand_list parts)
{
	for (struct strand *part = parts.each; part < parts.each + parts.count; part++) {
		struct strand_list *group = &solver->parts[part->path[0]];
		if (group->count == 0)
			group->each = part;
		group->count++;
	}
}

/* Whether a filling with such a spangram could be cheap enough. */
static bool
may_be_kept(const struct solver *solver, uint32_t spangram_cost)
{
	const struct puzzle *puzzle = solver->puzzle;
	const uint32_t others = puzzle->strand_count > 0 ? puzzle->strand_count - 1 : 0;

	return spangram_cost + others * COST_OF_WORD <
	    fillings_bound(solver->cover.fillings, puzzle);
}

/* Covers the rest of the board, once the spangram is whole. */
static bool
try_spangram(struct solver *solver, struct progress progress)
{
	struct layout *layout = &solver->cover.layout;
	uint32_t letters = 0;

	layout->count = layout->spangram_words = solver->words;
	for (uint32_t i = 0; i < layout->count; i++)
		letters += layout->strands[i]->letters;
	progress.cost += cost_of_spangram_steps(bits_count(solver->tiles & ~progress.rest.cells));
	if (solver->words > 1 && letters < solver->puzzle->search->shortest)
		return true;
	return cover_rest(&solver->cover, progress);
}

static bool join_next(struct solver *solver, struct progress progress, uint32_t index);

/* Tries each of the choices as that word of the spangram. They are the likeliest first. */
static bool
join_each(struct solver *solver, struct strand_list choices, struct progress before, uint32_t index)
{
	const struct strand **strands = solver->cover.layout.strands;
	const uint64_t taken = solver->tiles & ~before.rest.cells;
	const bool is_last = index + 1 == solver->words;

	for (uint32_t i = 0; i < choices.count; i++) {
		const struct strand *part = &choices.each[i];
		if (!strand_fits(part, before.rest) ||
		    (is_last &&
		        !strand_touches_opposite_sides(
		            &solver->cover.islands.sides, taken | part->cells)) ||
		    (index > 0 && part->directions != strands[0]->directions))
			continue;
		const struct progress progress = progress_with(before, part);
		if (!may_be_kept(solver, progress.cost))
			break;
		if (!cover_has_room(&solver->cover, progress))
			continue;
		strands[index] = part;
		if (is_last) {
			if (!try_spangram(solver, progress))
				return false;
		} else if (!join_next(solver, progress, index + 1)) {
			return false;
		}
	}
	return puzzle_spend(solver->puzzle, (size_t)(choices.count + 4) * JOIN_EFFORT);
}

/* Tries the words that start next to the end of the spangram so far. */
static bool
join_next(struct solver *solver, struct progress progress, uint32_t index)
{
	const struct grid *grid = solver->puzzle->search->grid;
	const struct strand *before = solver->cover.layout.strands[index - 1];
	const uint32_t cell = before->path[before->steps - 1];

	for (uint32_t rest = before->directions; rest != 0; rest &= rest - 1) {
		const uint32_t next = grid->around[cell][bits_lowest(rest)];
		if (next == grid->cells || (progress.rest.cells & bit(next)) == 0)
			continue;
		struct progress joined = progress;
		const uint64_t square = strand_square(grid, cell, next);
		joined.rest.squares |= square;
		if (progress.rest.squares & square)
			continue;
		if (!join_each(solver, solver->parts[next], joined, index))
			return false;
	}
	return true;
}

static bool
solver_begin(struct solver *solver, struct candidates *candidates, struct fillings *fillings)
{
	const struct board *board = solver->puzzle->search->board;
	struct work *work = solver->puzzle->search->work;

	for (uint32_t cell = 0; cell < board->cells; cell++)
		solver->tiles |= tile_is_hole(board->tiles[cell]) ? 0 : bit(cell);
	if (!candidates_find(candidates, solver->puzzle))
		return false;
	if (!sort_by_rarity(&candidates->parts, true, work))
		return false;
	group_parts(solver, candidates->parts);
	if (!sort_by_rarity(&candidates->parts, false, work))
		return false;
	if (!sort_by_rarity(&candidates->words, false, work))
		return false;
	return cover_begin(&solver->cover, candidates->words, fillings, solver->puzzle);
}

/* Tries the spangrams of one word, then those of two, and so on. */
static bool
try_spangrams(struct puzzle *puzzle, struct fillings *fillings)
{
	struct solver solver = { .puzzle = puzzle };
	struct candidates candidates;

	if (!solver_begin(&solver, &candidates, fillings))
		return false;
	for (solver.words = 1; solver.words <= SPANGRAM_WORDS_MAX; solver.words++) {
		const struct progress start = { { solver.tiles, 0 },
			puzzle->known_count > 0 ? bits_first(puzzle->known_count) : 0,
			COST_OF_WORD + (solver.words - 1) * COST_OF_JOIN, .strands = 1 };
		if (!join_each(
		        &solver, solver.words == 1 ? candidates.words : candidates.parts, start, 0))
			return false;
	}
	return true;
}

bool
strands_solve(struct puzzle *puzzle, struct fillings *fillings, bool *is_complete)
{
	const struct grid *grid = puzzle->search->grid;

	*fillings = (struct fillings){ .count = 0 };
	puzzle->steps_left = STEPS_MOST;
	if (!strand_check_grid(grid, puzzle->search->work))
		return false;
	if (puzzle->known_count > grid->cells)
		*is_complete = true; /* so many words cannot fit, so there is no filling */
	else
		*is_complete = try_spangrams(puzzle, fillings);
	return *is_complete || puzzle->steps_left <= 0;
}
