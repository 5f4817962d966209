-- A game that notes each call and answers by a rule, as the one in translators_test.cpp does.
local function play(number)
  local notes = assert(io.open(number .. ".notes", "w"))
  local asked = 0

  local function note(name, arguments)
    notes:write(name)
    for _, one in ipairs(arguments) do
      local hex = function(byte) return ("%02x"):format(byte:byte()) end
      notes:write(" ", type(one) == "string" and "x" .. one:gsub(".", hex) or one)
    end
    notes:write("\n")
  end

  local game = {offer_replies = function(texts) note("offer_replies", texts) end}
  for name in ("journal say set_lock give pay set_shown move animate show_line"):gmatch("%S+") do
    game[name] = function(...) note(name, {...}) end
  end
  for name in ("carries is_locked has_gold nearest"):gmatch("%S+") do
    game[name] = function(...)
      note(name, {...})
      asked = asked + 1
      if name == "nearest" then return ({"", "guard", "player"})[asked % 3 + 1] end
      return asked % 3 ~= 0
    end
  end

  local story = dofile(number .. ".lua")
  story.start(game)
  for line in io.lines(number .. ".events") do
    local verb, first, second, third = line:match("(%S+) (%S+) ?(%S*) ?(%S*)")
    if verb == "reply" then story.reply(tonumber(first) + 1) end
    if verb == "advance" then story.advance(tonumber(first)) end
    if verb == "talk" then story.talk(first, second) end
    if verb == "occur" then story.occur(first, second, third) end
    if verb == "state" then note("state", {story.state_of(first)}) end
  end
  notes:close()
end

for number = 0, tonumber(os.getenv("STORIES")) - 1 do play(number) end
