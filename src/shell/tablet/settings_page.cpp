#include "features/first_person/ring.hpp"
#include "shell/tablet/pages.hpp"

namespace enfilade::ui {
namespace {

template <class T>
void draw_fields(Desk& desk, Area& rows, T& value) {
    draw_described(desk.widgets, rows, type_of<T>(), &value);
}

/// Chooses among the definitions of a kind, whose part T has a title and an order. Returns one that is newly chosen.
template <class T>
const Definition* choose(Desk& desk, Area& rows, const std::string& label, std::string_view kind,
                         const std::function<bool(const Definition&)>& is_chosen) {
    std::vector<const Definition*> all;
    for (const Definition& definition : desk.content().all(kind)) {
        all.push_back(&definition);
    }
    std::ranges::stable_sort(all, {}, [](const Definition* definition) { return definition->get<T>().order; });
    std::vector<std::string> titles;
    std::size_t chosen = all.size();
    for (const Definition* definition : all) {
        chosen = is_chosen(*definition) ? titles.size() : chosen;
        titles.push_back(title_or_label(definition->get<T>().title, *definition));
    }
    return !all.empty() && desk.widgets.chooser(cut_top(rows, row_height, 4), label, titles, chosen) ? all[chosen]
                                                                                                     : nullptr;
}

void draw_game(Desk& desk, Area& rows) {
    const Content& content = desk.content();
    const Result<DifficultyId> wanted = content.find<DifficultyId>(desk.settings.difficulty);
    const DifficultyId current = wanted ? *wanted : content.game().difficulty;
    const auto is_current = [&](const Definition& definition) { return current && &definition == &content[current]; };
    if (const Definition* chosen = choose<Difficulty>(desk, rows, "Difficulty", DifficultyId::kind, is_current)) {
        desk.settings.difficulty = chosen->name();
    }
    if (current && desk.widgets.sensor.focused() == "Difficulty") {
        desk.widgets.help = content[current].get<Difficulty>().note;
    }
    draw_fields(desk, rows, desk.settings.shown);
    if (desk.campaign.profile() && desk.widgets.button(cut_top(rows, row_height), "Change your name")) {
        desk.dialogs.emplace_back(
            Naming{.title = "Your name",
                   .name = desk.campaign.profile()->name,
                   .use = [&desk](const std::string& name) { return desk.campaign.create_profile(name); },
                   .suggested = true});
    }
}

void draw_controls(Desk& desk, Area& rows) {
    draw_fields(desk, rows, desk.settings.controls);
    cut_top(rows, spacing);
    desk.widgets.heading(rows, "Raising the tablet");
    draw_fields(desk, rows, desk.settings.tablet);
}

void draw_bindings(Desk& desk, Area& rows, Device device) {
    Widgets& widgets = desk.widgets;
    for (int index = 0; index < static_cast<int>(Control::count); ++index) {
        const auto control = static_cast<Control>(index);
        const Area row = cut_top(rows, 36, 4);
        const Sensor::Reply reply = widgets.row("Bind " + std::string(title_of(control)), row);
        if (reply.pressed) {
            desk.dialogs.emplace_back(Listening{control, device, desk.seconds});
        }
        widgets.help = reply.focused ? "Choose it, then press what you want for it." : widgets.help;
        const std::string name = desk.settings.bindings.name_of(control, device);
        widgets.canvas.write(inset(row, {14, 0}), title_of(control), {21, widgets.colors.text});
        widgets.canvas.write(inset(row, {14, 0}), name.empty() ? "–" : name,
                             {20, widgets.colors.accent, Font::bold, Align::right});
    }
    if (widgets.button(cut_top(rows, row_height), "Restore the first keys and buttons", Widgets::Weight::grave)) {
        desk.dialogs.emplace_back(Question{"Restore every binding?",
                                           "Keyboard, mouse and gamepad go back to how they came.", "Restore them",
                                           [&desk] { desk.settings.bindings = {}; }});
    }
}

void draw_ring(Desk& desk, Area& rows) {
    static constexpr auto palette = std::to_array<Color>({{1, 0.13F, 0.1F},
                                                          {1, 0.42F, 0.05F},
                                                          {1, 0.72F, 0.05F},
                                                          {0.95F, 0.95F, 0.2F},
                                                          {0.55F, 1, 0.15F},
                                                          {0.1F, 0.95F, 0.45F},
                                                          {0.1F, 0.95F, 0.85F},
                                                          {0.2F, 0.7F, 1},
                                                          {0.25F, 0.35F, 1},
                                                          {0.62F, 0.3F, 1},
                                                          {1, 0.25F, 0.9F},
                                                          {1, 0.55F, 0.7F},
                                                          {1, 1, 1}});
    const Content& content = desk.content();
    RingChoice& ring = desk.settings.shown.ring;
    const Result<RingMaterialId> wanted = content.find<RingMaterialId>(ring.material);
    const RingMaterialId worn = wanted ? *wanted : avatar_in(desk.world()).ring.material;
    if (const Definition* chosen =
            choose<RingMaterial>(desk, rows, "Material", RingMaterialId::kind,
                                 [&](const Definition& material) { return worn && &material == &content[worn]; })) {
        ring.material = chosen->name();
    }
    RingColors now = ring_colors_of(desk.world(), desk.settings.shown);
    if (const Definition* chosen =
            choose<RingColors>(desk, rows, "Colours", RingColorsId::kind, [&](const Definition& preset) {
                const auto& colors = preset.get<RingColors>();
                return colors.fine == now.fine && colors.caution == now.caution && colors.danger == now.danger;
            })) {
        const auto& colors = chosen->get<RingColors>();
        ring = {ring.material, colors.fine, colors.caution, colors.danger};
    }
    for (const auto& [label, shown, kept] : {std::tuple{"Fine", &now.fine, &ring.fine},
                                             {"Caution", &now.caution, &ring.caution},
                                             {"Danger", &now.danger, &ring.danger}}) {
        if (desk.widgets.swatches(cut_top(rows, row_height, 4), label, palette, *shown)) {
            *kept = *shown;
        }
    }
    if (desk.widgets.sensor.focused() == "Colours") {
        desk.widgets.help = "Some sets are made for colour blindness. Each state blinks differently too.";
    }
}

struct Section {
    const char* title;
    void (*draw)(Desk&, Area& rows);
};

constexpr auto sections = std::to_array<Section>({
    {"Game", draw_game},
    {"Controls", draw_controls},
    {"Keys", [](Desk& desk, Area& rows) { draw_bindings(desk, rows, Device::keyboard); }},
    {"Gamepad", [](Desk& desk, Area& rows) { draw_bindings(desk, rows, Device::gamepad); }},
    {"Picture", [](Desk& desk, Area& rows) { draw_fields(desk, rows, desk.settings.picture); }},
    {"Sound", [](Desk& desk, Area& rows) { draw_fields(desk, rows, desk.settings.volumes); }},
    {"Ring", draw_ring},
});

}  // namespace

void SettingsPage::draw(Desk& desk, Area area) {
    std::vector<std::string> titles(sections.size());
    std::ranges::transform(sections, titles.begin(), &Section::title);
    desk.widgets.strip(cut_top(area, 40, spacing), "Section", titles, section_);
    desk.widgets.list(titles[section_] + " settings", area,
                      [&](Area& rows) { sections.at(section_).draw(desk, rows); });
}

}  // namespace enfilade::ui
