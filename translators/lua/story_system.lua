-- The game calls story.start(game) once, and then occur, talk, reply and advance as things happen.
local story = {}
local system = {}
local game, points, first_point, causes, lines, lines_by_id, visits, delayed, now, offered, talker

local function copy(known)
  local twin = {}
  for name, value in pairs(known) do twin[name] = value end
  return twin
end

local function activate(point)
  point.state = "active"
  for _, job in ipairs(point.on_activation) do table.insert(visits, job) end
  point.on_activation = {}
end

-- Each visit is made if its point is still active by then.
local function settle()
  while #visits > 0 do
    local job = table.remove(visits, 1)
    if job.point.state == "active" then job.block(job.known) end
  end
end

local function remember(cause, subject, actor)
  local point = cause.point
  for _, job in ipairs(point.on_activation) do
    if job.cause == cause and job.known.subject == subject and job.known.actor == actor then return end
  end
  local known = {subject = subject, actor = actor}
  table.insert(point.on_activation, {point = point, cause = cause, block = cause.catches_up, known = known})
end

local function fitting(person, under)
  local found = {}
  for _, line in ipairs(lines) do
    local fits = line.only_while == "" or story.state_of(line.only_while) == "active"
    if line.person == person and line.under == under and fits then table.insert(found, line) end
  end
  return found
end

local function reach(line)
  offered = {}
  if line then
    game.show_line(line.person, line.text)
    story.occur("line_reached", line.id, talker)
    offered = fitting(line.person, line.id)
  end
  local texts = {}
  for index, reply in ipairs(offered) do texts[index] = reply.text end
  game.offer_replies(texts)
end

-- Begins the story, or begins it again.
function story.start(host)
  game, points, first_point, causes, lines, lines_by_id = host, {}, nil, {}, {}, {}
  visits, delayed, now, offered = {}, {}, 0, {}
  system.define()
  activate(first_point)
  settle()
end

-- "waiting", "active", "succeeded" or "failed".
function story.state_of(point) return points[point].state end

-- The event is "picked_up", "opened", "killed" or "entered". The others are the ids of objects.
function story.occur(event, subject, actor)
  for _, cause in ipairs(causes) do
    if cause.event == event and (cause.subject == "" or cause.subject == subject) then
      if cause.point.state == "waiting" then remember(cause, subject, actor) end
      cause.occurs({subject = subject, actor = actor})
    end
  end
  settle()
end

function story.talk(person, actor)
  talker = actor
  story.occur("talked_to", person, actor)
  reach(fitting(person, "")[1])
end

-- Chooses among the replies that were last offered, from 1.
function story.reply(index)
  local chosen = offered[index]
  if not chosen then return end
  story.occur("line_reached", chosen.id, talker)
  reach(lines_by_id[chosen.goes_to] or fitting(chosen.person, chosen.id)[1])
end

function story.advance(milliseconds)
  local goal = now + milliseconds
  while delayed[1] and delayed[1].due <= goal do
    local job = table.remove(delayed, 1)
    now = job.due
    job.block(job.known)
    settle()
  end
  now = goal
end

-- The rest is for the story's own code.

function system.point(id, name, needs)
  points[id] = {name = name, needs = needs, state = "waiting", after = {}, on_activation = {}}
  first_point = first_point or points[id]
end

function system.arc(from, to) table.insert(points[from].after, points[to]) end

function system.line(id, person, under, text, only_while, goes_to)
  lines_by_id[id] = {id = id, person = person, under = under, text = text, only_while = only_while, goes_to = goes_to}
  table.insert(lines, lines_by_id[id])
end

function system.on(event, subject, id, occurs, catches_up)
  table.insert(causes, {event = event, subject = subject, point = points[id], occurs = occurs, catches_up = catches_up})
end

function system.on_activation(id, block)
  table.insert(points[id].on_activation, {point = points[id], block = block, known = {}})
end

function system.succeed(id)
  if points[id].state ~= "active" then return end
  points[id].state = "succeeded"
  for _, point in ipairs(points[id].after) do
    point.needs = point.needs - 1
    if point.needs <= 0 and point.state == "waiting" then activate(point) end
  end
end

function system.fail(id)
  if points[id].state == "active" then points[id].state = "failed" end
end

function system.delay(milliseconds, block, known)
  local index = #delayed + 1
  while index > 1 and delayed[index - 1].due > now + milliseconds do index = index - 1 end
  table.insert(delayed, index, {due = now + milliseconds, block = block, known = copy(known)})
end
