# Seeded property tests; PROPERTY_SEED draws other cases.
load helpers

holds() {
	"$BUILD/tests/property/property" "$1" "${PROPERTY_SEED:-1}"
}

@test "every kernel agrees with the reference" { holds kernels; }
@test "every engine agrees with it under any rules and tiles" { holds rules; }
@test "so do the engines that take over from a stalled one" { holds stalls; }
@test "and on large boards" { holds large-boards; }
@test "and with more letters than symbols" { holds wide-alphabets; }
@test "and on boards of one letter, or full of Qu" { holds repeated-letters; }
@test "and where wildcards or either-or tiles make too many paths" { holds overflows; }
@test "so do a trie that is split into pieces, and one that is condensed" { holds wildcards; }
@test "and after more than 65,536 boards in one process" { holds many-boards; }
@test "and with words added and removed, across reloads" { holds edits; }
@test "and with tiers, words that were found, prefixes and opponents" { holds selections; }
@test "a bitmap holds what an array would" { holds bitmaps; }
@test "a player's own path is judged as the reference judges it" { holds paths; }
@test "and so is a round" { holds rounds; }
@test "a canonical form reads back as the same board" { holds notation; }
@test "a folded letter folds to itself, composed or not" { holds folding; }
@test "a shake puts each die in a random place, on a random face" { holds shakes; }
@test "a rolled board meets its conditions, and its dice can show it" { holds rolls; }
@test "so does the best board, under the conditions that it takes" { holds bests; }
@test "PROVE lists just the boards that trying every one does, and its parts share them out" { holds proofs; }
@test "STRANDS finds just the fillings that a plain search does, and a limit keeps the first" { holds strands; }
@test "any one failed allocation fails only its request" {
	"$BUILD/tests/property/property" 2>&1 | grep -q failed-allocations || skip "the linker has no --wrap"
	holds failed-allocations
}
@test "a request looks at the clock often, and may start again from any look" { holds interruptions; }
@test "the sorts that can be stopped agree with qsort" { holds sorting; }
@test "short requests pass long ones, some long ones finish, and none starves" { holds scheduling; }
@test "a damaged trie passes the cache's check only if it is still a trie" { holds cached-tries; }
@test "replies and HELP follow the schema" { holds schema; }

@test "the AVX-512 kernel is among those checked" {
	[[ -e /usr/include/simde/x86/avx512.h ]] || skip "libsimde-dev is not installed"
	like "$(holds kernels)" '*avx512*'
}
