#include <ranges>

#include "core/text.hpp"
#include "editor/model/commands.hpp"
#include "editor/model/graphs.hpp"
#include "editor/tools/tools.hpp"

namespace enfilade::editor {
namespace {

constexpr Color route_color{0.3F, 0.92F, 0.85F};

/// A level's graphs of waypoints, in the scene.
class WaypointsTool final : public Tool {
public:
    using Tool::Tool;

    void advance(float /*seconds*/) override {
        const Sheet* level = bench.level_sheet();
        const std::optional<Slot> part = level != nullptr ? level->find({"waypoints"}) : std::nullopt;
        is_possible_ = part.has_value();
        if (const std::pair now(bench.revision(), bench.level); std::exchange(read_for_, now) != now) {
            graphs_.clear();
            if (level != nullptr && part) {
                for (const Slot& graph : level->children(*part)) {
                    graphs_[graph.key()] = graph_in(*level, graph.key());
                }
            }
        }
        const KeyPath& detail = bench.detail;
        const bool is_ours =
            has_selected("level") && detail.size() > 1 && detail[0] == "waypoints" && graphs_.contains(detail[1]);
        graph_ = is_ours ? detail[1] : graphs_.contains(graph_) || graphs_.empty() ? graph_ : graphs_.begin()->first;
        point_ = is_ours && detail.size() > 2 && graphs_[graph_].points.contains(detail[2]) ? detail[2] : "";
        onward_ = !point_.empty() && detail.size() > 4 && graphs_[graph_].points.contains(detail[4]) ? detail[4] : "";
    }

    void work(Easel& easel) override {
        if (!is_possible_ || shop.world() == nullptr || (!is_open_ && point_.empty() && shop.rehearsal)) {
            return;
        }
        const bool is_in_scene = easel.is_free;
        const std::string dragged = shop.is_arranging() ? drag_point(easel) : "";
        std::string pointed_at;
        for (const auto& [name, graph] : graphs_) {
            if (is_open_ || (name == graph_ && !point_.empty())) {
                const std::string found = work_graph(easel, name, name == graph_ && !dragged.empty() ? moved_ : graph);
                pointed_at = name == graph_ ? found : pointed_at;
            }
        }
        if (shop.is_arranging()) {
            obey_keys(easel, is_in_scene, pointed_at);
        }
    }

    void float_panel(const Easel& easel) override {
        if (!is_possible_ || !shop.is_arranging()) {
            return;
        }
        // It unfolds by itself with the first graph.
        const Within within(bench.level + (graphs_.empty() ? "" : "#"));
        const float width = em(is_open_ ? 13.5F : 7.6F);
        ImGui::SetCursorScreenPos(easel.projector.corner + Vec2(easel.projector.size.x - width - em(0.5F), em(0.5F)));
        ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ink::panel, 0.92F));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.4F), em(0.3F)});
        ImGui::BeginChild("waypoints", {width, 0},
                          ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysUseWindowPadding);
        ImGui::PopStyleVar();
        ImGui::PopStyleColor();
        is_open_ = fold("Waypoints", "Waypoints", !graphs_.empty());
        if (is_open_) {
            draw_buttons();
        }
        ImGui::EndChild();
    }

private:
    enum class Errand { none, append, connect };

    void choose(const std::string& graph, const KeyPath& within) {
        bench.select({"level", bench.level}, KeyPath{"waypoints", graph} / within);
    }

    Result<> change(const std::string& label, const std::function<Result<>(WaypointGraph&)>& operation) {
        return bench.change(
            label, [&](Project::Edit& edit) { return change_graph(edit, *bench.level_sheet(), graph_, operation); });
    }

    [[nodiscard]] std::string fresh_name() const {
        return free_name("point_1", [&](const std::string& name) {
            return graphs_.contains(graph_) && graphs_.at(graph_).points.contains(name);
        });
    }

    void append(Vec3 at) {
        const std::string name = fresh_name();
        if (change("Add " + name, [&](WaypointGraph& graph) {
                return point_.empty() ? graph.add(name, {at}) : graph.append(point_, name, {at});
            })) {
            choose(graph_, {name});
        }
    }

    /// Or disconnects, if they are connected.
    void connect(const std::string& to) {
        const bool is_connected = graphs_[graph_].points[point_].to.contains(to);
        std::ignore =
            change((is_connected ? "Disconnect " : "Connect ") + point_ + " and " + to, [&](WaypointGraph& graph) {
                return is_connected ? graph.disconnect(point_, to) : graph.connect(point_, to);
            });
    }

    void split() {
        const std::string name = fresh_name();
        if (change("Split a connection", [&](WaypointGraph& graph) { return graph.split(point_, onward_, name); })) {
            choose(graph_, {name});
        }
    }

    /// Returns the name of the point while it is being dragged, which `moved_` then shows.
    std::string drag_point(Easel& easel) {
        if (point_.empty() || !onward_.empty() || errand_ != Errand::none) {
            return {};
        }
        const Vec3 at = graphs_[graph_].points[point_].at;
        const std::optional<Handles::Drag> drag = shop.handles.work(easel, {at}, {}, true);
        if (!drag || drag->is_idle()) {
            return {};
        }
        const auto move = [&](WaypointGraph& graph) { return graph.move(point_, at + drag->shift); };
        moved_ = graphs_[graph_];
        std::ignore = drag->has_ended ? change("Move " + point_, move) : move(moved_);
        return point_;
    }

    static void draw_breadth(const Easel& easel, const Waypoint& point, Color color) {
        Sketch sketch;
        if (point.line) {
            sketch.line(point.at, *point.line, color);
        } else if (point.area) {
            sketch.box({point.at}, {point.area->x, 0, point.area->y}, color);
        } else if (point.radius > 0) {
            sketch.circle(point.at, {0, 1, 0}, point.radius, color);
        }
        easel.draw(sketch);
    }

    void work_connection(Easel& easel, const std::string& name, const WaypointGraph& graph, const KeyPath& ends,
                         Color color, bool may_be_picked) {
        const Waypoint& from = graph.points.at(ends[0]);
        const Waypoint& to = graph.points.at(ends[1]);
        const float weight = from.to.at(ends[1]);
        // Of two ways between the same points, each has the half with its own arrowhead.
        const Vec3 start = glm::mix(from.centre(), to.centre(), to.to.contains(ends[0]) ? 0.5F : 0.0F);
        const auto part = easel.projector.project(start, to.centre());
        const bool is_over =
            may_be_picked && part && easel.take(distance_to_line(easel.pointer, part->first, part->second) < em(0.4F));
        const bool is_chosen = name == graph_ && ends == KeyPath{point_, onward_};
        const Color usual = weight > 0 ? color : ink::bad;
        easel.arrow(from.centre(), to.centre(), is_chosen ? ink::accent : is_over ? ink::plain : usual, 2.5F, 0.7F);
        mark("connection " + ends[0] + " " + ends[1],
             easel.projector.project(glm::mix(from.centre(), to.centre(), 0.6F)).value_or(Vec2(-1)));
        if (name == graph_ && from.to.size() > 1 && (weight != 1 || ends[0] == point_)) {
            easel.caption(glm::mix(from.centre(), to.centre(), 0.35F), number_text(weight), color);
        }
        if (is_over && easel.is_pressed) {
            choose(name, {ends[0], "to", ends[1]});
        }
    }

    void work_connections(Easel& easel, const std::string& name, const WaypointGraph& graph, Color color,
                          bool is_on_a_point) {
        for (const auto& [from, point] : graph.points) {
            draw_breadth(easel, point, color);
            for (const auto& [to, weight] : point.to) {
                if (graph.points.contains(to)) {
                    work_connection(easel, name, graph, {from, to}, color, errand_ == Errand::none && !is_on_a_point);
                }
            }
        }
    }

    /// Returns the point that the pointer is over.
    std::string work_graph(Easel& easel, const std::string& name, const WaypointGraph& graph) {
        Color color = route_color;
        color.a = name == graph_ ? 1 : 0.45F;
        work_connections(easel, name, graph, color, std::ranges::any_of(graph.points, [&](const auto& point) {
                             return glm::distance(easel.projector.project(point.second.at).value_or(Vec2(-1e4F)),
                                                  easel.pointer) < em(0.7F);
                         }));
        std::string pointed_at;
        for (const auto& [each, point] : graph.points) {
            const bool is_chosen = name == graph_ && each == point_;
            const bool is_over = easel.dot("waypoint " + each, point.at, color, is_chosen);
            pointed_at = is_over ? each : pointed_at;
            if (is_over || is_chosen || glm::distance(point.at, easel.projector.camera.position) < 45) {
                easel.caption(point.at, each, is_chosen ? ink::accent : color, -em(1.2F));
            }
            if (is_over && easel.is_pressed && errand_ != Errand::connect) {
                choose(name, {each});
                shop.handles.seize(easel);
            }
        }
        return pointed_at;
    }

    void obey_keys(Easel& easel, bool is_in_scene, const std::string& pointed_at) {
        if (ImGui::IsKeyPressed(ImGuiKey_Escape) || !is_open_ || (errand_ == Errand::connect && point_.empty())) {
            errand_ = Errand::none;
        }
        const bool clicks = errand_ != Errand::none && (easel.take(true) || !pointed_at.empty()) && easel.is_pressed;
        if ((is_in_scene && hotkey(ImGuiKey_P)) || (clicks && errand_ == Errand::append && pointed_at.empty())) {
            if (const std::optional<Vec3> ground = easel.ground({})) {
                append(shop.handles.on_grid(*ground));
            }
        }
        if (!point_.empty() && !pointed_at.empty() && (hotkey(ImGuiKey_C) || (clicks && errand_ == Errand::connect))) {
            connect(pointed_at);
            errand_ = Errand::none;
        }
        if (!onward_.empty() && hotkey(ImGuiKey_X)) {
            split();
        }
        give_hint();
    }

    void give_hint() {
        if (errand_ != Errand::none) {
            shop.hint = errand_ == Errand::append
                            ? "Click the ground to add a waypoint.  Esc stops."
                            : "Click the waypoint that " + point_ + " is to lead to, or no longer.";
        } else if (!point_.empty()) {
            shop.hint = onward_.empty()
                            ? "P appends a waypoint at the pointer.  C over another connects or disconnects."
                            : "X splits this connection.  Delete removes it.";
        }
    }

    void draw_buttons() {
        const float width = ImGui::GetContentRegionAvail().x;
        const float half = (width - ImGui::GetStyle().ItemSpacing.x) / 2;
        const auto options = [&] {
            return options_from({std::views::keys(graphs_).begin(), std::views::keys(graphs_).end()});
        };
        if (const auto picked =
                picker("graph", graph_, width - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x, route_color,
                       options)) {
            choose(*picked, {});
        }
        ImGui::SameLine();
        if (button("+", {.name = "new graph", .tip = "New graph"})) {
            ask_to_add(bench, {"level", bench.level}, {"waypoints"}, "path", Json::object(), true);
        }
        const auto errand = [&](const char* label, Errand which, const char* about, bool is_enabled) {
            if (button(label, {.tip = about, .is_on = errand_ == which, .is_enabled = is_enabled, .width = half})) {
                errand_ = errand_ == which ? Errand::none : which;
            }
        };
        errand("Append  P", Errand::append, "Adds a waypoint, after the selected one if there is one", true);
        ImGui::SameLine();
        errand("Connect  C", Errand::connect, "From the selected waypoint to another. Again, it disconnects them.",
               !point_.empty());
        if (button("Split  X", {.tip = "Puts a waypoint half-way along the selected connection",
                                .is_enabled = !onward_.empty(),
                                .width = half})) {
            split();
        }
        ImGui::SameLine();
        if (button("Remove  Del",
                   {.tip = "The selected waypoint or connection", .is_enabled = !point_.empty(), .width = half})) {
            delete_selection(bench);
        }
    }

    std::map<std::string, WaypointGraph> graphs_;
    std::pair<std::uint64_t, std::string> read_for_;
    WaypointGraph moved_;
    /// The graph in hand; its selected point, if any; and where the selected connection from that leads, if any.
    std::string graph_ = "path";
    std::string point_;
    std::string onward_;
    Errand errand_ = Errand::none;
    bool is_possible_ = false;
    bool is_open_ = false;
};

}  // namespace

std::unique_ptr<Tool> waypoints_tool(Workshop& shop) {
    return std::make_unique<WaypointsTool>(shop);
}

}  // namespace enfilade::editor
