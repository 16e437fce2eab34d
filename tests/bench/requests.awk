# Prints `count` random requests, over every rule and kind of tile, on boards of up to 6x6.
# usage: awk -v count=N -v seed=N -f requests.awk WORDS

function draw(n) {
	state = state * 16807 % 2147483647
	return state % n
}

function pick(list,  items) {
	return items[1 + draw(split(list, items))]
}

function maybe(odds, text) {
	return draw(odds) == 0 ? " " text : ""
}

function letter() {
	return substr(letters, 1 + draw(length(letters)), 1)
}

# How many in a hundred tiles are of some kind: mostly none, sometimes nearly all.
function share() {
	return pick("0 0 0 0 0 0 5 10 20 40 90") + 0
}

function tile(  face, marks) {
	if (draw(100) < holes) return "."
	face = letter()
	if (draw(100) < wild) face = "?"
	else if (draw(100) < long) face = face letter()
	if (face != "?" && draw(100) < ends) face = draw(2) ? face "-" : "-" face
	if (draw(100) < either) face = face "|" letter()
	if (draw(100) < valued) marks = ":" draw(10)
	if (has_values && draw(100) < multiplied) marks = marks ":" pick("2L 3L 2W 3W")
	return face marks == "?" ? face : "[" face marks "]"
}

function board(rows, columns,  text, row, column) {
	letters = draw(5) ? ENGLISH : pick("AEIRST AELNST EEST ABS")
	wild = share(); long = share(); either = share(); valued = share()
	holes = share() / 4; ends = share() / 4; multiplied = 2 * share()
	for (row = 0; row < rows; row++) {
		for (column = 0; column < columns; column++) text = text tile()
		text = text "/"
	}
	return text
}

function rules(  preset) {
	preset = pick("boggle boggle superbig wordsearch leetcode algospot ruzzle ruzzle wordament")
	has_values = preset ~ /ruzzle|wordament/
	return "rules=" preset maybe(4, "reuse=yes") maybe(4, "wrap=yes") maybe(6, "moves=" pick("4 8 line")) \
		maybe(10, "directions=" pick("E,S,SE N,E,W,SW,NE")) maybe(10, "min=" (1 + draw(9))) maybe(10, "max=" (9 + draw(5)))
}

function some_words(wanted,  list) {
	for (list = words[draw(NR)]; wanted > 1; wanted--) list = list "," words[draw(NR)]
	return list
}

function verb(cells,  name) {
	name = pick("SCORE SCORE SOLVE SOLVE CELLS CELLS WORD TALLY")
	if (name == "WORD") return name " " some_words(1)
	if (name == "TALLY") return name " ann:" some_words(20)
	if (name == "CELLS") return name
	if (name == "SOLVE") name = name maybe(2, "paths=yes") maybe(2, "limit=10")
	return name maybe(8, "through=" draw(cells)) maybe(8, "start=" draw(cells))
}

{ words[NR - 1] = $0 }

END {
	ENGLISH = "EEEEEEEEEEESSSSSSSSSIIIIIIIIIAAAAAAAARRRRRRRNNNNNNNTTTTTTTOOOOOOOLLLLLCCCCDDDUUUPPPMMMGGGHHBBYYFVKWZXJQ"
	for (state = 1000 + seed * 7919; count-- > 0;) {
		rows = 2 + draw(5)
		columns = draw(3) ? rows : 1 + draw(6)
		request = verb(rows * columns)
		request = request " " rules()
		print request " board=" board(rows, columns)
	}
}
