#include "shell/tablet/turrets_page.hpp"

#include <format>

#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/features/pads/orders.hpp"
#include "enfilade/features/pads/pads.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/world/solids.hpp"

namespace enfilade::ui {
namespace {

void draw_offer(Desk& desk, const Area& row, const BuildOnPad& offer, int price) {
    Widgets& widgets = desk.widgets;
    const Definition& prefab = desk.content()[offer.prefab];
    const Result<> allowed = may(desk.world(), offer);
    const Sensor::Reply reply = widgets.row("Build " + prefab.name(), row);
    if (reply.focused) {
        widgets.help = allowed ? "Builds it here." : allowed.error().message;
    }
    if (reply.pressed && allowed) {
        desk.orders.add(offer, desk.content());
    } else if (reply.pressed) {
        widgets.feel = Widgets::Feel::refused;
    }
    Area words = inset(row, {8, 8});
    widgets.photo(cut_left(words, 2 * words.size.y, 12), desk.portrait(prefab.get<Appearance>().model));
    Area head = cut_top(words, 26);
    widgets.canvas.write(cut_right(head, 60), std::to_string(price),
                         {23, allowed ? widgets.colors.warning : widgets.dim(), Font::bold, Align::right});
    widgets.canvas.write(head, title_or_label(prefab.get<Turret>().title, prefab),
                         {22, allowed ? widgets.colors.text : widgets.dim(), Font::bold});
    widgets.canvas.paragraph(words, prefab.get<Turret>().note, {17, widgets.dim()});
}

void draw_offers(Desk& desk, Area& rows, EntityId pad) {
    const std::map<PrefabId, int>& offers = desk.world().get<Pad>(pad).offers;
    std::vector<std::pair<PrefabId, int>> cheapest_first(offers.begin(), offers.end());
    std::ranges::stable_sort(cheapest_first, {}, &std::pair<PrefabId, int>::second);
    for (const auto& [prefab, price] : cheapest_first) {
        draw_offer(desk, cut_top(rows, 84, 6), {pad, prefab}, price);
    }
}

void draw_priorities(Desk& desk, const Area& row, EntityId turret) {
    std::vector<PrioritiesId> lists{{}};
    for (std::uint32_t index = 0; index < desk.content().all(PrioritiesId::kind).size(); ++index) {
        lists.push_back({index});
    }
    const auto about = [&](PrioritiesId list) {
        return list ? desk.content()[list].get<Priorities>() : Priorities{"Nearest", "Shoots whatever is nearest."};
    };
    std::stable_sort(lists.begin() + 1, lists.end(),
                     [&](PrioritiesId a, PrioritiesId b) { return about(a).order < about(b).order; });
    std::vector<std::string> titles;
    titles.reserve(lists.size());
    for (const PrioritiesId list : lists) {
        titles.push_back(list ? title_or_label(about(list).title, desk.content()[list]) : about(list).title);
    }
    auto chosen = static_cast<std::size_t>(std::ranges::find(lists, desk.world().get<Scanner>(turret).priorities) -
                                           lists.begin());
    if (desk.widgets.chooser(row, "Priorities", titles, chosen)) {
        desk.orders.add(SetPriorities{turret, lists[chosen]}, desk.content());
    }
    if (desk.widgets.sensor.focused() == "Priorities") {
        desk.widgets.help = about(lists[chosen]).note;
    }
}

/// Upright, with its tip in the round's colour.
void draw_cartridge(Widgets& widgets, const Area& cell, Color color) {
    Area shape = centred(cell, {std::min(14.0F, cell.size.x - 4), cell.size.y - 12});
    widgets.canvas.fill(inset(shape, {1, 0}), color, shape.size.x / 2);
    widgets.canvas.fill(cut_bottom(shape, 0.42F * shape.size.y), {0.72F, 0.6F, 0.32F}, 1);
}

}  // namespace

void TurretsPage::draw_rounds(Desk& desk, Area& rows, const Rounds& accepted) {
    Widgets& widgets = desk.widgets;
    constexpr std::size_t columns = 3;
    Area line;
    for (std::size_t i = 0; i <= accepted.size(); ++i) {
        line = i % columns == 0 ? cut_top(rows, 32, 4) : line;
        const Ref<"ammo"> round = i < accepted.size() ? accepted[i] : Ref<"ammo">{};
        const AmmoInfo info = round ? desk.content()[round].get<AmmoInfo>() : AmmoInfo{};
        const Area cell = column(line, i % columns, columns, 4);
        const Sensor::Reply reply =
            widgets.row("Round " + (round ? desk.content()[round].name() : ""), cell, brush_ == round);
        brush_ = reply.pressed ? round : brush_;
        if (reply.focused) {
            widgets.help = !round ? "An empty slot is skipped." : info.note;
        }
        Area words = inset(cell, {10, 0});
        widgets.canvas.disc(cut_left(words, 14, 6).middle(), 7, round ? info.color : widgets.shade(0.35F));
        widgets.canvas.write({words.corner, words.size + Vec2(8, 0)},
                             round ? title_or_label(info.title, desk.content()[round]) : "Empty",
                             {18, widgets.colors.text});
    }
}

void TurretsPage::draw_belt(Desk& desk, Area& rows, EntityId turret) {
    Widgets& widgets = desk.widgets;
    const auto& loader = desk.world().get<Autoloader>(turret);
    const Rounds before = sent_.tick == desk.world().tick() && sent_.turret == turret ? sent_.slots : loader.belt.slots;
    Rounds slots = before;
    if (!loader.accepts.empty() &&
        (!brush_ || (*brush_ && std::ranges::find(loader.accepts, *brush_) == loader.accepts.end()))) {
        brush_ = loader.accepts.front();
    }
    widgets.heading(rows, "Belt", "choose a round, then its slots");
    draw_rounds(desk, rows, loader.accepts);
    const Area strip = cut_top(rows, 50, 4);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const Area cell = column(strip, i, std::max<std::size_t>(slots.size(), 8), 3);
        slots[i] = widgets.row(std::format("Belt slot {}", i), cell).pressed ? brush_.value_or(slots[i]) : slots[i];
        if (before[i]) {
            draw_cartridge(widgets, cell, desk.content()[before[i]].get<AmmoInfo>().color);
        }
    }
    const Area buttons = cut_top(rows, 34, spacing);
    if (widgets.button(column(buttons, 0, 3, 4), "Fill")) {
        std::ranges::fill(slots, brush_.value_or(Ref<"ammo">{}));
    }
    if (widgets.button(column(buttons, 1, 3, 4), "Shorter") && !slots.empty()) {
        slots.pop_back();
    }
    if (widgets.button(column(buttons, 2, 3, 4), "Longer")) {
        slots.push_back(brush_.value_or(Ref<"ammo">{}));
    }
    if (const Result<> allowed = slots != before ? may(desk.world(), SetBelt{turret, slots}) : Result<>(); !allowed) {
        widgets.feel = Widgets::Feel::refused;
        desk.tell(allowed.error().message, Tone::warning);
    } else if (slots != before) {
        desk.orders.add(SetBelt{turret, slots}, desk.content());
        sent_ = {desk.world().tick(), turret, slots};
    }
}

void TurretsPage::draw_turret(Desk& desk, Area area, const GunSite& site) {
    Widgets& widgets = desk.widgets;
    const World& world = desk.world();
    const EntityId turret = site.turret;
    const bool sells = site.place != turret;
    Area head = cut_top(area, 34, 8);
    const Area sale = cut_right(head, sells ? 130 : 0, spacing);
    if (const Stat* health = find_stat(world, turret, stat_with(world, StatRole::health))) {
        widgets.bar(cut_bottom(head, 4, 2), share_of(*health), widgets.colors.good);
    }
    const auto* about = world.find<Turret>(turret);
    const PrefabId prefab = world.prefab_of(turret);
    widgets.canvas.write(
        head, prefab ? title_or_label(about != nullptr ? about->title : "", desk.content()[prefab]) : "Turret",
        {24, widgets.colors.text, Font::bold});
    widgets.list("turret", {area.corner, area.size + Vec2(12, 0)}, [&](Area& rows) {
        if (takes_orders(world, turret)) {
            draw_priorities(desk, cut_top(rows, 38, 6), turret);
            draw_belt(desk, rows, turret);
        }
    });
    const SellFromPad sell{site.place};
    if (sells && widgets.button(sale, "Sell", Widgets::Weight::grave, may(world, sell).error().message)) {
        desk.dialogs.emplace_back(Question{"Sell this turret?",
                                           std::format("It fetches {}.", refund_at(world, sell.pad)), "Sell it",
                                           [&desk, sell] { desk.orders.add(sell, desk.content()); }});
    }
}

void TurretsPage::draw(Desk& desk, Area area) {
    Widgets& widgets = desk.widgets;
    const World& world = desk.world();
    const std::vector<GunSite> all = gun_sites_in(world);
    if (all.empty()) {
        return;
    }
    // With no spot of that name, the focus goes to the first, which is on the right.
    if (desk.used != EntityId::none) {
        chosen_ = std::exchange(desk.used, EntityId::none);
        widgets.sensor.focus("");
    }
    const auto found = std::ranges::find(all, chosen_, &GunSite::place);
    const GunSite site = found != all.end() ? *found : all.front();
    chosen_ = site.place;

    const Area map = cut_left(area, 0.38F * area.size.x, spacing);
    Area room = widgets.plate(area);
    const auto* pad = world.find<Pad>(site.place);
    widgets.heading(room, name_of(world, site));
    if (pad != nullptr) {
        const Definition& currency = desk.content()[pad->currency];
        widgets.canvas.write(
            {room.corner - Vec2(0, 36), {room.size.x, 26}},
            std::format("{}  {}", title_or_label(currency.get<StatInfo>().title, currency), funds_for(world, *pad)),
            {21, widgets.colors.warning, Font::bold, Align::right});
    }
    if (site.turret == EntityId::none) {
        widgets.list("offers", {room.corner, room.size + Vec2(12, 0)},
                     [&](Area& rows) { draw_offers(desk, rows, site.place); });
    } else {
        draw_turret(desk, room, site);
    }
    draw_field_map(desk, inset(widgets.plate(map), {-12, -8}), all, chosen_);
}

}  // namespace enfilade::ui
