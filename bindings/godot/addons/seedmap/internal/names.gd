@tool
extends RefCounted
## Finds names as the library does, in any letter case, and words the message about a wrong one.


## The one of [param known] that is meant, or empty.
static func find(wanted: String, known: Array) -> String:
	if known.has(wanted):
		return wanted
	for each: String in known:
		if each.nocasecmp_to(wanted) == 0:
			return each
	return ""


## Such as: there is no layer "grund" (did you mean "ground"?)
static func unknown(noun: String, wanted: String, known: Array) -> String:
	var hint: String = SeedmapNativeSource.new().suggestion(wanted, known)
	return 'there is no %s "%s"%s' % [noun, wanted, hint]
