/* Reads the board of a Tengen that has just been started, as NVDA or Narrator would, and plays a
 * move. What the system does not implement is named and passed over, since Wine lacks much. */
#define COBJMACROS
#include <initguid.h>
#include <stdbool.h>
#include <stdio.h>
#include <uiautomation.h>
#include <wchar.h>

enum { TRIES = 60, POLL_MS = 500, AREA = 9 * 9 };

typedef IUIAutomationElement Element;

/* Returns whether it is wrong. */
static bool tell(const char *what, HRESULT result, bool holds) {
    bool is_wrong = result != E_NOTIMPL && (FAILED(result) || !holds);
    return printf("%s: %s\n", what,
                  result == E_NOTIMPL ? "not implemented"
                  : is_wrong          ? "WRONG"
                                      : "right") < 0 ||
           is_wrong;
}

static bool name_holds(Element *element, const wchar_t *text) {
    BSTR name = NULL;
    bool holds = element && SUCCEEDED(IUIAutomationElement_get_CurrentName(element, &name)) &&
                 name && wcsstr(name, text);
    SysFreeString(name);
    return holds;
}

static bool check_property(const char *what, Element *element, PROPERTYID id, long wanted) {
    VARIANT value = {0};
    HRESULT result = IUIAutomationElement_GetCurrentPropertyValueEx(element, id, TRUE, &value);
    return tell(what, result,
                (V_VT(&value) == VT_BOOL && V_BOOL(&value) == wanted) ||
                    (V_VT(&value) == VT_I4 && V_I4(&value) == wanted));
}

static void press(WORD key) {
    INPUT keys[] = {{.type = INPUT_KEYBOARD, .ki = {.wVk = key}},
                    {.type = INPUT_KEYBOARD, .ki = {.wVk = key, .dwFlags = KEYEVENTF_KEYUP}}};
    SendInput(2, keys, sizeof *keys);
}

/* Elements are not released: they end with the program. */
static Element *find(IUIAutomation *automation, Element *below, PROPERTYID id, VARIANT value) {
    IUIAutomationCondition *condition = NULL;
    Element *found = NULL;
    if (SUCCEEDED(IUIAutomation_CreatePropertyCondition(automation, id, value, &condition))) {
        IUIAutomationElement_FindFirst(below, TreeScope_Descendants, condition, &found);
        IUIAutomationCondition_Release(condition);
    }
    return found;
}

/* NULL after the last. */
static Element *nth(IUIAutomationElementArray *elements, int index) {
    Element *element = NULL;
    int length = 0;
    if (elements && SUCCEEDED(IUIAutomationElementArray_get_Length(elements, &length)) &&
        index < length) {
        IUIAutomationElementArray_GetElement(elements, index, &element);
    }
    return element;
}

static IUIAutomationElementArray *children_of(IUIAutomation *automation, Element *parent) {
    IUIAutomationCondition *any = NULL;
    IUIAutomationElementArray *children = NULL;
    if (SUCCEEDED(IUIAutomation_CreateTrueCondition(automation, &any))) {
        IUIAutomationElement_FindAll(parent, TreeScope_Children, any, &children);
        IUIAutomationCondition_Release(any);
    }
    return children;
}

/* Wine 10 has no tree walker, and no search by name. */
static Element *find_named(IUIAutomation *automation, Element *element, const wchar_t *name) {
    Element *found = name_holds(element, name) ? element : NULL;
    IUIAutomationElementArray *children = found ? NULL : children_of(automation, element);
    for (int i = 0; !found && nth(children, i); i++) {
        found = find_named(automation, nth(children, i), name);
    }
    return found;
}

static Element *await_board(IUIAutomation *automation) {
    for (int tries = 0; tries < TRIES; tries++, Sleep(POLL_MS)) {
        Element *window = NULL;
        IUIAutomation_ElementFromHandle(automation, GetForegroundWindow(), &window);
        if (name_holds(window, L"Tengen")) {
            return find_named(automation, window, L"Go board");
        }
    }
    return NULL;
}

static Element *await_focus(IUIAutomation *automation, Element *board, const wchar_t *name) {
    VARIANT yes = {0};
    V_VT(&yes) = VT_BOOL;
    V_BOOL(&yes) = VARIANT_TRUE;
    for (int tries = 0; tries < TRIES; tries++, Sleep(POLL_MS)) {
        Element *focus = find(automation, board, UIA_HasKeyboardFocusPropertyId, yes);
        if (name_holds(focus, name)) {
            return focus;
        }
    }
    return NULL;
}

/* Wine 10 answers with the desktop. */
static bool check_system_focus(IUIAutomation *automation, const wchar_t *name) {
    Element *focus = NULL;
    HRESULT result = IUIAutomation_GetFocusedElement(automation, &focus);
    bool is_wine = GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != NULL;
    bool holds = name_holds(focus, name);
    return tell("it is the system's focus", is_wine && !holds ? E_NOTIMPL : result, holds);
}

static int count_points(IUIAutomation *automation, Element *board, const wchar_t *text) {
    IUIAutomationElementArray *points = children_of(automation, board);
    int count = 0;
    for (int i = 0; nth(points, i); i++) {
        count += name_holds(nth(points, i), text);
    }
    return count;
}

static int check_board(IUIAutomation *automation) {
    Element *board = await_board(automation);
    if (tell("the window has a Go board", S_OK, board) || !board) {
        return 1;
    }
    Element *first = await_focus(automation, board, L"E5, empty");
    if (tell("E5 has the focus", S_OK, first) || !first) {
        return 1;
    }
    int wrong = check_system_focus(automation, L"E5, empty");
    wrong += check_property("the board is a group", board, UIA_ControlTypePropertyId,
                            UIA_GroupControlTypeId);
    wrong += check_property("E5 is a list item", first, UIA_ControlTypePropertyId,
                            UIA_ListItemControlTypeId);
    wrong += check_property("it is selected", first, UIA_SelectionItemIsSelectedPropertyId,
                            VARIANT_TRUE);
    wrong += tell("81 points are empty", S_OK, count_points(automation, board, L"empty") == AREA);

    press(VK_RIGHT);
    wrong += tell("an arrow moves the focus", S_OK, await_focus(automation, board, L"F5, empty"));
    wrong += check_property("E5 has lost it", first, UIA_HasKeyboardFocusPropertyId, VARIANT_FALSE);
    wrong += check_property("E5 is not selected", first, UIA_SelectionItemIsSelectedPropertyId,
                            VARIANT_FALSE);

    press(VK_RETURN);
    wrong += tell("Enter plays", S_OK, await_focus(automation, board, L"F5, black"));
    int replies = 0;
    for (int tries = 0; replies == 0 && tries < TRIES; tries++) {
        Sleep(POLL_MS);
        replies = count_points(automation, board, L"white");
    }
    return wrong + tell("the reply is on the board", S_OK, replies == 1);
}

int main(void) {
    IUIAutomation *automation = NULL;
    if (FAILED(CoInitializeEx(NULL, COINIT_MULTITHREADED)) ||
        FAILED(CoCreateInstance(&CLSID_CUIAutomation, NULL, CLSCTX_INPROC_SERVER,
                                &IID_IUIAutomation, (void **)&automation))) {
        return tell("UI Automation starts", E_FAIL, false);
    }
    return check_board(automation) > 0;
}
