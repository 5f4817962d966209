# A game that notes each call and answers by a rule, as the one in translators_test.cpp does.
extends SceneTree

class Game:
	var notes = File.new()
	var asked = 0

	func note(name, arguments):
		for one in arguments:
			name += " " + ("x" + one.to_utf8().hex_encode() if one is String else str(one))
		notes.store_line(name)

	func answer(name, arguments):
		note(name, arguments)
		asked += 1
		return asked % 3 != 0

	func journal(text):
		note("journal", [text])
	func say(person, text):
		note("say", [person, text])
	func set_lock(object, state):
		note("set_lock", [object, state])
	func give(item, person):
		note("give", [item, person])
	func pay(amount):
		note("pay", [amount])
	func set_shown(object, state):
		note("set_shown", [object, state])
	func move(object, destination):
		note("move", [object, destination])
	func animate(person, animation):
		note("animate", [person, animation])
	func show_line(person, text):
		note("show_line", [person, text])
	func carries(person, item):
		return answer("carries", [person, item])
	func is_locked(object):
		return answer("is_locked", [object])
	func has_gold(amount):
		return answer("has_gold", [amount])
	func offer_replies(texts):
		note("offer_replies", texts)
	func nearest(object):
		answer("nearest", [object])
		return ["", "guard", "player"][asked % 3]

func play(number):
	var game = Game.new()
	game.notes.open("res://%d.notes" % number, File.WRITE)
	var story = load("res://%d.gd" % number).new()
	story.start(game)
	var events = File.new()
	events.open("res://%d.events" % number, File.READ)
	for line in events.get_as_text().split("\n", false):
		var words = line.split(" ")
		match words[0]:
			"reply": story.reply(int(words[1]))
			"advance": story.advance(int(words[1]))
			"talk": story.talk(words[1], words[2])
			"occur": story.occur(words[1], words[2], words[3])
			"state": game.note("state", [story.state_of(words[1])])
	game.notes.close()

func _init():
	for number in range(int(OS.get_environment("STORIES"))):
		play(number)
	quit()
