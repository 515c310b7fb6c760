/* Reads the board of a Tengen that has just been started, as NVDA or Narrator would, and plays a
 * move. What the system does not implement is named and passed over, since Wine lacks much. */
#define COBJMACROS
#include <initguid.h>
#include <stdbool.h>
#include <stdio.h>
#include <uiautomation.h>
#include <wchar.h>

enum { PATIENCE_MS = 60000, POLL_MS = 200, AREA = 9 * 9 };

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
    HRESULT result = IUIAutomationElement_GetCurrentPropertyValue(element, id, &value);
    return tell(what, result,
                (V_VT(&value) == VT_BOOL && V_BOOL(&value) == wanted) ||
                    (V_VT(&value) == VT_I4 && V_I4(&value) == wanted));
}

static void press(WORD key) {
    INPUT keys[] = {{.type = INPUT_KEYBOARD, .ki = {.wVk = key}},
                    {.type = INPUT_KEYBOARD, .ki = {.wVk = key, .dwFlags = KEYEVENTF_KEYUP}}};
    SendInput(2, keys, sizeof *keys);
}

/* The few elements that are kept end with the program. */
static Element *await_focus(IUIAutomation *automation, const wchar_t *name) {
    for (int waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
        Element *focus = NULL;
        IUIAutomation_GetFocusedElement(automation, &focus);
        if (name_holds(focus, name)) {
            return focus;
        }
        if (focus) {
            IUIAutomationElement_Release(focus);
        }
        Sleep(POLL_MS);
    }
    return NULL;
}

static int count_points(IUIAutomation *automation, Element *board, const wchar_t *text) {
    IUIAutomationCondition *any = NULL;
    IUIAutomationElementArray *points = NULL;
    int length = 0;
    int count = 0;
    if (FAILED(IUIAutomation_CreateTrueCondition(automation, &any)) ||
        FAILED(IUIAutomationElement_FindAll(board, TreeScope_Children, any, &points)) || !points) {
        return 0;
    }
    IUIAutomationElementArray_get_Length(points, &length);
    for (int i = 0; i < length; i++) {
        Element *point = NULL;
        if (SUCCEEDED(IUIAutomationElementArray_GetElement(points, i, &point))) {
            count += name_holds(point, text);
            IUIAutomationElement_Release(point);
        }
    }
    IUIAutomationElementArray_Release(points);
    IUIAutomationCondition_Release(any);
    return count;
}

static Element *parent_of(IUIAutomation *automation, Element *element) {
    IUIAutomationTreeWalker *walker = NULL;
    Element *parent = NULL;
    if (SUCCEEDED(IUIAutomation_get_RawViewWalker(automation, &walker))) {
        IUIAutomationTreeWalker_GetParentElement(walker, element, &parent);
        IUIAutomationTreeWalker_Release(walker);
    }
    return parent;
}

static int check_board(IUIAutomation *automation) {
    Element *first = await_focus(automation, L"E5, empty");
    Element *board = first ? parent_of(automation, first) : NULL;
    if (tell("the focus is on E5", S_OK, first) ||
        tell("its parent is the board", S_OK, name_holds(board, L"Go board")) || !board) {
        return 1;
    }
    int wrong = check_property("the board is a group", board, UIA_ControlTypePropertyId,
                               UIA_GroupControlTypeId);
    wrong += check_property("the point is a list item", first, UIA_ControlTypePropertyId,
                            UIA_ListItemControlTypeId);
    wrong +=
        check_property("it has the focus", first, UIA_HasKeyboardFocusPropertyId, VARIANT_TRUE);
    wrong += check_property("it is selected", first, UIA_SelectionItemIsSelectedPropertyId,
                            VARIANT_TRUE);
    wrong += tell("81 points are empty", S_OK, count_points(automation, board, L"empty") == AREA);

    press(VK_RIGHT);
    wrong += tell("an arrow moves the focus", S_OK, await_focus(automation, L"F5, empty"));
    wrong += check_property("E5 has lost it", first, UIA_HasKeyboardFocusPropertyId, VARIANT_FALSE);
    wrong += check_property("E5 is not selected", first, UIA_SelectionItemIsSelectedPropertyId,
                            VARIANT_FALSE);

    press(VK_RETURN);
    wrong += tell("Enter plays", S_OK, await_focus(automation, L"F5, black"));
    int replies = 0;
    for (int waited = 0; replies == 0 && waited < PATIENCE_MS; waited += POLL_MS) {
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
