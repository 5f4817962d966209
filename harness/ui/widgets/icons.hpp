#pragma once

// Characters of Font Awesome 4.7, to put in any text.

namespace tandem::ui::icon {

constexpr auto across = "\uf07e";
constexpr auto arrow_down = "\uf063";
constexpr auto arrow_right = "\uf061";
constexpr auto ban = "\uf05e";
constexpr auto bars = "\uf0c9";
constexpr auto bell = "\uf0f3";
constexpr auto bolt = "\uf0e7";
constexpr auto book = "\uf02d";
constexpr auto bullhorn = "\uf0a1";
constexpr auto check = "\uf00c";
constexpr auto check_circle = "\uf058";
constexpr auto chevron_down = "\uf078";
constexpr auto chevron_left = "\uf053";
constexpr auto chevron_right = "\uf054";
constexpr auto chevron_up = "\uf077";
constexpr auto circle = "\uf111";
constexpr auto clock = "\uf017";
constexpr auto code = "\uf121";
constexpr auto columns = "\uf0db";
constexpr auto comments = "\uf086";
constexpr auto compass = "\uf14e";
constexpr auto copy = "\uf0c5";
constexpr auto crosshairs = "\uf05b";
constexpr auto cube = "\uf1b2";
constexpr auto database = "\uf1c0";
constexpr auto desktop = "\uf108";
constexpr auto download = "\uf019";
constexpr auto envelope = "\uf0e0";
constexpr auto error = "\uf06a";
constexpr auto exchange = "\uf0ec";
constexpr auto expand = "\uf065";
constexpr auto eye = "\uf06e";
constexpr auto film = "\uf008";
constexpr auto filter = "\uf0b0";
constexpr auto flag = "\uf11e";
constexpr auto fork = "\uf126";
constexpr auto gamepad = "\uf11b";
constexpr auto group = "\uf247";
constexpr auto help = "\uf059";
constexpr auto hourglass = "\uf252";
constexpr auto info = "\uf05a";
constexpr auto keyboard = "\uf11c";
constexpr auto leave = "\uf08b";
constexpr auto link = "\uf0c1";
constexpr auto lock = "\uf023";
constexpr auto marker = "\uf041";
constexpr auto minus = "\uf068";
constexpr auto more = "\uf141";
constexpr auto note = "\uf249";
constexpr auto pause = "\uf04c";
constexpr auto pencil = "\uf040";
constexpr auto play = "\uf04b";
constexpr auto plug = "\uf1e6";
constexpr auto plus = "\uf067";
constexpr auto puzzle = "\uf12e";
constexpr auto question = "\uf128";
constexpr auto redo = "\uf01e";
constexpr auto restart = "\uf049";
constexpr auto search = "\uf002";
constexpr auto send = "\uf1d8";
constexpr auto shuffle = "\uf074";
constexpr auto sitemap = "\uf0e8";
constexpr auto sliders = "\uf1de";
constexpr auto snowflake = "\uf2dc";
constexpr auto step = "\uf051";
constexpr auto stop = "\uf04d";
constexpr auto sync = "\uf021";
constexpr auto times = "\uf00d";
constexpr auto trash = "\uf1f8";
constexpr auto undo = "\uf0e2";
constexpr auto ungroup = "\uf248";
constexpr auto unlink = "\uf127";
constexpr auto unlock = "\uf09c";
constexpr auto user = "\uf007";
constexpr auto users = "\uf0c0";
constexpr auto warning = "\uf071";
constexpr auto zoom_in = "\uf00e";
constexpr auto zoom_out = "\uf010";

}  // namespace tandem::ui::icon
