#include "game/presets.h"

#include "proto/util/macros.h"

const char preset_base[] =
    "min=1 max=255 moves=8 reuse=no wrap=no q=q lookup=yes "
    "points=0,0,1,1,2,3,5,11 values=none shared=keep times=1 directions=all fill=no dice=1987";

static const struct named built_in[] = {
	{ "boggle", "min=3 q=qu shared=cancel" },
	{ "big", "min=4 q=qu shared=cancel dice=big" },
	{ "superbig", "min=4 q=qu shared=cancel points=0,0,0,1,2,3,5,11,18,+2 dice=superbig" },
	{ "algospot", "reuse=yes lookup=no" },
	{ "boj9202", "" },
	{ "leetcode", "moves=4 lookup=no" },
	{ "wordsearch", "moves=line lookup=no" },
	{ "wordhunt", "min=3 points=0,0,100,400,800,1400,+400" },
	{ "party", "min=3 q=qu points=0,0,1,+1 shared=double" },
	{ "ruzzle", "min=2 values=ruzzle points=0,0,0,0,5,10,15,20,25" },
	{ "blitz", "min=2 values=blitz points=0,3,4,6,9,11,14,17,19,22,25,29,32,35,39,42" },
	{ "wordament", "min=3 points=0 times=1,1,1,1,1.5,2,2,2.5 values=wordament" },
	{ "squaredle", "min=4 points=1,+1" },
	{ "strands", "min=4 points=1,+1 fill=yes" },
};
const struct named_list presets = { built_in, COUNT_OF(built_in) };

const struct value_set value_sets[] = {
	{ "ruzzle",
	    { 1, 4, 4, 2, 1, 4, 3, 4, 1, 10, 5, 1, 3, 1, 1, 4, 10, 1, 1, 1, 2, 4, 4, 8, 4, 10 } },
	{ "blitz",
	    { 1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10 } },
	{ "wordament",
	    { 2, 5, 3, 3, 1, 5, 4, 4, 2, 10, 6, 3, 4, 2, 2, 4, 8, 2, 2, 2, 4, 6, 6, 9, 5, 8 } },
};
const size_t value_set_count = COUNT_OF(value_sets);
