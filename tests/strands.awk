# Reads replies to ROLL rules=strands paths=yes, and prints "valid" for each, or its first fault.
# It is written from the rules of the game alone. Tiles are single letters of ASCII, or holes.

function row_of(cell) { return int(cell / width) }

function touch(a, b) {
	return a != b && (row_of(a) - row_of(b)) ^ 2 <= 1 && (a % width - b % width) ^ 2 <= 1
}

function read_board(board,  cell) {
	gsub(/[][]/, "", board)
	width = index(board "/", "/") - 1
	gsub("/", "", board)
	cells = length(board)
	for (cell = 0; cell < cells; cell++) letter[cell] = substr(board, cell + 1, 1)
}

# Two steps cross if they have the same middle.
function fault_of_paths(  w, i, steps, path, middle, middles, cell) {
	split("", owner)
	for (w = 1; w <= words; w++) {
		if ((steps = split(paths[w], path, ",")) != length(word[w])) return "misspelt"
		for (i = 1; i <= steps; i++) {
			if (letter[path[i]] != substr(word[w], i, 1)) return "misspelt"
			if (path[i] in owner) return "not every cell once"
			owner[path[i]] = w
			if (i == 1) continue
			if (!touch(path[i - 1], path[i])) return "not a step"
			middle = (row_of(path[i - 1]) + row_of(path[i])) "," (path[i - 1] % width + path[i] % width)
			if (middles[middle]++) return "crossed"
		}
	}
	for (cell = 0; cell < cells; cell++)
		if (letter[cell] != "." && !(cell in owner)) return "not every cell once"
}

function spans(  cell, top, bottom, left, right) {
	for (cell in owner) {
		if (owner[cell] != 1) continue
		top += row_of(cell) == 0
		bottom += row_of(cell) == row_of(cells - 1)
		left += cell % width == 0
		right += cell % width == width - 1
	}
	return (top && bottom) || (left && right)
}

# Whether the rest of the letters can be laid, so that some cell ends up with another word.
function fills_otherwise(w, i, last, moved,  cell, found) {
	if (i > length(word[w])) return w < words ? fills_otherwise(w + 1, 1, 0, moved) : moved
	for (cell = 0; cell < cells && !found; cell++) {
		if (taken[cell] || letter[cell] != substr(word[w], i, 1) || (i > 1 && !touch(last, cell))) continue
		taken[cell] = 1
		found = fills_otherwise(w, i + 1, cell, moved || owner[cell] != w)
		taken[cell] = 0
	}
	return found
}

$1 == "*" {
	word[++words] = $2
	paths[words] = substr($3, 6)
	next
}

$1 == "OK" {
	read_board(substr($2, 7))
	fault = fault_of_paths()
	print fault ? fault : !spans() ? "no spangram" : fills_otherwise(1, 1, 0, 0) ? "another filling" : "valid"
}

$1 != "OK" { print "no board" }

{ words = 0 }
