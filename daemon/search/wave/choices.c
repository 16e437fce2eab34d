#include "search/wave/choices.h"

static void
add_run(struct wave *wave, struct run run)
{
	if (wave->run_count == WAVE_RUNS_MAX) {
		wave->run_paths = WAVE_PATHS_MAX + 1;
		return;
	}
	wave->runs[wave->run_count++] = run;
	wave->run_paths += run.count;
}

/* In a large alphabet, a wildcard goes on to the end of each letter. */
static void
add_whole_letters(struct wave *wave, const struct node *nodes, struct node node, struct run run)
{
	const uint32_t end = node.first + bits_count(node.children & NODE_SYMBOLS);

	run.first = node.first;
	for (uint32_t child = node.first; child <= end && wave->run_paths <= WAVE_PATHS_MAX;
	     child++) {
		if (child < end && (nodes[child].children & NODE_INSIDE_LETTER) == 0)
			continue;
		run.count = (uint8_t)(child - run.first);
		if (run.count > 0)
			add_run(wave, run);
		if (child < end)
			add_whole_letters(wave, nodes, nodes[child], run);
		run.first = child + 1;
	}
}

void
choices_take(struct wave *wave, const struct kernel_input *input, struct node node, uint64_t used,
    uint64_t moves)
{
	const struct vertex_sets *sets = input->sets;

	for (; moves != 0; moves &= moves - 1) {
		const uint32_t vertex = bits_lowest(moves), symbol = sets->symbol[vertex];
		struct run run = { used | bit(vertex), node.first, 1, (uint8_t)vertex };
		if (used & vertex_sets_faces(sets, sets->graph->vertices[vertex].cell))
			continue;
		if (symbol != SYMBOL_ANY) {
			run.first = node_child(node, symbol);
		} else if (alphabet_is_narrow(&sets->graph->trie->alphabet)) {
			run.count = (uint8_t)bits_count(node.children & NODE_SYMBOLS);
		} else {
			add_whole_letters(wave, input->nodes, node, run);
			continue;
		}
		add_run(wave, run);
	}
}

void
choices_start(struct wave *wave, const struct kernel_input *input)
{
	const struct vertex_sets *sets = input->sets;
	const struct node root = input->nodes[TRIE_ROOT];

	for (uint64_t rest = sets->starts & sets->choices; rest != 0; rest &= rest - 1) {
		const uint32_t vertex = bits_lowest(rest);
		if (root.children & vertex_symbols(&sets->graph->vertices[vertex]))
			choices_take(wave, input, root, vertex * input->start_unit, bit(vertex));
	}
}
