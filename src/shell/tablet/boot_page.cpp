#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

void put_name(std::string& text, const std::string& name) {
    constexpr std::string_view mark = "{name}";
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + name.size())) {
        text.replace(at, mark.size(), name);
    }
}

/// The game's name, which stands nowhere else.
void draw_masthead(Desk& desk, Area area) {
    Widgets& widgets = desk.widgets;
    const GameInfo& game = desk.content().game();
    Area rule = cut_bottom(area, 3, 4);
    widgets.canvas.fill(cut_left(rule, 120), widgets.colors.warning);
    widgets.canvas.fill(rule, widgets.shade(0.3F));
    Area corner = cut_right(area, 120, spacing);
    widgets.canvas.write(cut_bottom(corner, 34), game.version, {18, widgets.dim(), Font::mono, Align::right});
    widgets.canvas.write(area, capitals(game.title), {76, widgets.colors.accent, Font::bold});
}

}  // namespace

void BootPage::begin(Desk& desk, Stage stage, std::vector<TerminalLine> script) {
    const std::string name = desk.campaign.profile() ? desk.campaign.profile()->name : "";
    for (TerminalLine& line : script) {
        put_name(line.text, name);
        put_name(line.result, name);
    }
    earlier_.assign(terminal_.lines().begin(), terminal_.lines().end());
    terminal_ = Terminal(std::move(script));
    stage_ = stage;
}

void BootPage::type(Desk& desk) {
    const Boot& boot = desk.content()[desk.content().game().boot].get<Boot>();
    const bool known = desk.campaign.profile() && !desk.campaign.profile()->name.empty();
    if (stage_ == Stage::off) {
        desk.play(desk.device.sounds.boot, Channel::system);
        begin(desk, known ? Stage::welcome : Stage::corrupted, known ? boot.clean : boot.corrupted);
    } else if (stage_ == Stage::corrupted && terminal_.finished()) {
        stage_ = Stage::naming;
        desk.dialogs.emplace_back(
            Naming{.title = "Create your profile",
                   .name = "Operator",
                   .use = [&desk](const std::string& name) { return desk.campaign.create_profile(name); },
                   .may_cancel = false,
                   .suggested = true});
    } else if (stage_ == Stage::naming && known) {
        begin(desk, Stage::welcome, boot.recovered);
    }
    const Terminal::Strokes strokes = terminal_.advance(desk.dialogs.empty() ? desk.elapsed : 0);
    if (strokes.fault || strokes.letters > 0) {
        desk.play(strokes.fault ? desk.device.sounds.glitch : desk.device.sounds.type, Channel::system);
    }
}

void BootPage::draw_lines(Desk& desk, Area area) const {
    Widgets& widgets = desk.widgets;
    constexpr float pitch = 25;
    std::vector<Terminal::Typed> lines = earlier_;
    lines.insert(lines.end(), terminal_.lines().begin(), terminal_.lines().end());
    const auto shown = std::min(lines.size(), static_cast<std::size_t>(area.size.y / pitch));
    for (const Terminal::Typed& line : std::span(lines).last(shown)) {
        Area row = cut_top(area, pitch);
        const Color tone = widgets.color_of(line.tone);
        const Pen pen{22, line.result.empty() ? tone : widgets.colors.text, Font::mono};
        if (!line.result.empty()) {
            const Pen right{22, tone, Font::mono, Align::right};
            widgets.canvas.write(cut_right(row, std::min(widgets.canvas.width(line.result, right), row.size.x / 2), 12),
                                 line.result, right);
        }
        widgets.canvas.write(row, line.text, pen);
        cut_left(row, widgets.canvas.width(line.text, pen), line.result.empty() ? 2 : 12);
        if (!line.result.empty()) {
            widgets.canvas.fill({{row.corner.x, row.middle().y + 5}, {row.size.x, 1}}, widgets.shade(0.22F));
        } else if (&line == &lines.back() && (!terminal_.finished() || std::fmod(desk.seconds, 1.0) < 0.6)) {
            widgets.canvas.fill(inset(cut_left(row, 11), {0, 3}), widgets.colors.accent);
        }
    }
}

void BootPage::draw(Desk& desk, Area area) {
    Widgets& widgets = desk.widgets;
    type(desk);
    Area buttons = cut_bottom(area, button_height, spacing);
    area = inset(area, {8, 0});
    draw_masthead(desk, cut_top(area, 84, 14));
    draw_lines(desk, area);
    if (!terminal_.finished()) {
        Sensor& sensor = widgets.sensor;
        if (widgets.button(cut_right(buttons, 150), "Skip") || sensor.take(Touch::Kind::press) ||
            sensor.take(Touch::Kind::back)) {
            terminal_.skip();
        }
    } else if (stage_ == Stage::welcome) {
        if (widgets.button(cut_right(buttons, 280, spacing), "Connect", Widgets::Weight::primary)) {
            desk.play(desk.device.sounds.confirm, Channel::notification);
            desk.deeds.emplace_back([&desk] { desk.campaign.connect(); });
        }
        offer_quit(desk, cut_left(buttons, 130));
    }
}

}  // namespace enfilade::ui
