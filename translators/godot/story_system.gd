# The game calls start(game) once, and then occur, talk, reply and advance as things happen.
extends Reference

var game
var _points
var _causes
var _lines
var _visits
var _delayed
var _now
var _offered
var _talker

# Begins the story, or begins it again.
func start(host):
	game = host
	_points = {}
	_causes = []
	_lines = {}
	_visits = []
	_delayed = []
	_now = 0
	_offered = []
	_define()
	_activate(_points.values()[0])
	_settle()

# "waiting", "active", "succeeded" or "failed".
func state_of(point):
	return _points[point].state

# The event is "picked_up", "opened", "killed" or "entered". The others are the ids of objects.
func occur(event, subject, actor):
	for number in range(_causes.size()):
		var cause = _causes[number]
		if cause.event == event and (cause.subject == "" or cause.subject == subject):
			if state_of(cause.point) == "waiting":
				_remember(number, subject, actor)
			call(cause.occurs, {"subject": subject, "actor": actor})
	_settle()

func talk(person, actor):
	_talker = actor
	occur("talked_to", person, actor)
	_reach_first(_fitting(person, ""))

# Chooses among the replies that were last offered, from 0.
func reply(index):
	if index < 0 or index >= _offered.size():
		return
	var chosen = _offered[index]
	occur("line_reached", chosen.id, _talker)
	_reach_first([_lines[chosen.goes_to]] if _lines.has(chosen.goes_to) else _fitting(chosen.person, chosen.id))

func advance(milliseconds):
	var goal = _now + milliseconds
	while not _delayed.empty() and _delayed[0].due <= goal:
		var job = _delayed.pop_front()
		_now = job.due
		call(job.block, job.known)
		_settle()
	_now = goal

func _activate(point):
	point.state = "active"
	for job in point.on_activation:
		_visits.append(job)
	point.on_activation = []

# Each visit is made if its point is still active by then.
func _settle():
	while not _visits.empty():
		var job = _visits.pop_front()
		if state_of(job.point) == "active":
			call(job.block, job.known)

func _remember(number, subject, actor):
	var cause = _causes[number]
	var jobs = _points[cause.point].on_activation
	for job in jobs:
		if job.cause == number and job.known.subject == subject and job.known.actor == actor:
			return
	var known = {"subject": subject, "actor": actor}
	jobs.append({"point": cause.point, "cause": number, "block": cause.catches_up, "known": known})

func _fitting(person, under):
	var found = []
	for line in _lines.values():
		var fits = line.only_while == "" or state_of(line.only_while) == "active"
		if line.person == person and line.under == under and fits:
			found.append(line)
	return found

func _reach_first(lines):
	_offered = []
	if not lines.empty():
		var line = lines[0]
		game.show_line(line.person, line.text)
		occur("line_reached", line.id, _talker)
		_offered = _fitting(line.person, line.id)
	var texts = []
	for one in _offered:
		texts.append(one.text)
	game.offer_replies(texts)

# The rest is for the story's own code.

func _point(id, name, needs):
	_points[id] = {"name": name, "needs": needs, "state": "waiting", "after": [], "on_activation": []}

func _arc(from, to):
	_points[from].after.append(to)

func _line(id, person, under, text, only_while, goes_to):
	_lines[id] = {"id": id, "person": person, "under": under, "text": text, "only_while": only_while, "goes_to": goes_to}

func _on(event, subject, point, occurs, catches_up):
	_causes.append({"event": event, "subject": subject, "point": point, "occurs": occurs, "catches_up": catches_up})

func _on_activation(point, block):
	_points[point].on_activation.append({"point": point, "cause": -1, "block": block, "known": {}})

func _succeed(id):
	if state_of(id) != "active":
		return
	_points[id].state = "succeeded"
	for following in _points[id].after:
		var point = _points[following]
		point.needs -= 1
		if point.needs <= 0 and point.state == "waiting":
			_activate(point)

func _fail(id):
	if state_of(id) == "active":
		_points[id].state = "failed"

func _delay(milliseconds, block, known):
	var index = _delayed.size()
	while index > 0 and _delayed[index - 1].due > _now + milliseconds:
		index -= 1
	_delayed.insert(index, {"due": _now + milliseconds, "block": block, "known": known.duplicate()})
