#pragma once

#include "shell/ui/widgets.hpp"
#include "study/run.hpp"
#include "study/shelf.hpp"

namespace enfilade {

/// The proctor's screen. It needs no window.
class ProctorScreen {
public:
    ui::Widgets widgets;
    /// Whoever has the window takes it, holds it, and tells how it went.
    std::optional<StudyRun> run;
    bool leaves = false;

    /// The content must outlive it.
    ProctorScreen(const Content& content, const Result<UserFolders>& folders, std::string data_folder);

    /// Lays the page out on an empty canvas, and acts on the touch.
    void pass(const ui::Touch& touch, const Area& page);
    [[nodiscard]] bool is_typing() const { return question_ && question_->text; }
    /// Tells how it went, and forgets what was that participant's own.
    void conclude(const StudyRun& held, const Result<>& result);

private:
    struct Question {
        std::string title;
        std::string help;
        /// Unset for one that is only confirmed.
        std::optional<std::string> text;
        /// The question stays, with the error, if this fails.
        std::function<Result<>(const std::string&)> answer;
        /// The first letter typed takes the place of all.
        bool selected = true;
        std::string fault;
        /// The bytes after the caret.
        std::size_t tail = 0;

        /// Takes a touch that is for its text.
        void edit(ui::Sensor& sensor);
    };

    void tell(std::string_view news, bool bad);
    void choose(const std::string& name);
    void read_draft();
    /// Stores the configuration as soon as it is sound again. One of the game's is copied first.
    Result<> change(const std::string& setting);
    void ask_for_a_copy(const std::optional<std::string>& then_setting);
    void ask_for_a_setting(const std::string& title, std::string help, const std::string& value,
                           const std::function<std::string(const std::string&)>& as_setting);
    void start(bool resume);
    void write_report();

    void draw_shelf(Area area);
    void draw_participant(Area area);
    void draw_question(const Area& page);
    /// A label and its value. Returns whether it was pressed.
    bool draw_value(const Area& area, const std::string& label, std::string_view value, std::string_view help);
    // In proctor_settings.cpp:
    void draw_settings(const Type& record, const std::vector<std::string>& path, Area& rows);
    void draw_setting(const Field& field, const std::vector<std::string>& path, const Area& row);
    void draw_grid(Area area);
    /// `list` is the grid's key, or empty if it is even.
    void draw_cell(const Area& box, const std::string& name, const std::string& list,
                   const std::vector<std::string>& cells, std::size_t cell);

    const Content& content_;
    StudyShelf shelf_;
    std::vector<StudyShelf::Entry> entries_;
    StudyShelf::Entry chosen_;
    /// Changes that are not stored, because the configuration is not sound with them.
    std::vector<std::string> pending_;
    std::optional<StudyDraft> draft_;
    Result<Study> study_ = Error{};
    std::string folder_;
    std::string participant_;
    std::map<std::string, std::string> fields_;
    std::optional<Question> question_;
    /// The focus under the question.
    std::optional<std::string> beneath_;
    std::string news_;
    bool news_is_bad_ = false;
};

}  // namespace enfilade
