# For ./compare: whether the line of JSON $new keeps the promises of $old.

def same($old; $new):
	if $old == "<any>" then $new | type == "string"
	elif $old == "<number>" then $new | type == "number"
	elif ($old | type) != ($new | type) then false
	elif $old | type == "array" or type == "object" then
		($old | keys_unsorted) == ($new | keys_unsorted) and all($old | keys[]; same($old[.]; $new[.]))
	else $old == $new
	end;

# Whether the items of $old stand among those of $new, in their order.
def among($old; $new):
	reduce $new[] as $item ($old; if length > 0 and same(.[0]; $item) then .[1:] else . end) | length == 0;

among($old | keys_unsorted; $new | keys_unsorted) and all($old | keys[];
	if . == "message" then same("<any>"; $new[.])
	elif . == "stats" or . == "lines" then among($old[.]; $new[.])
	else same($old[.]; $new[.])
	end)
