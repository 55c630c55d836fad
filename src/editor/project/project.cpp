#include "editor/project/project.hpp"
