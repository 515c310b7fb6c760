// What was loaded, and why anything was not.
#include "dialog.h"
#include "feature_list.h"
#include "row_list.h"

namespace {

QString pluginTitle(const Session &session, const TengenPluginEntry &plugin) {
    const QString name =
        *plugin.name ? session.text(plugin.name) : QFileInfo(plugin.path).fileName();
    const QString pattern = *plugin.problem   ? Ui::tr("Not loaded: %1")
                            : plugin.opponent ? Ui::tr("Opponent: %1")
                            : plugin.rules    ? Ui::tr("Rules: %1")
                            : plugin.scorer   ? Ui::tr("Counting: %1")
                            : plugin.format   ? Ui::tr("Format: %1")
                                              : Ui::tr("Other: %1");
    return pattern.arg(name);
}

QString pluginDetails(const Session &session, const TengenPluginEntry &plugin) {
    QStringList lines = {plugin.problem, session.text(plugin.description)};
    if (*plugin.id) {
        lines.append(Ui::tr("%1, version %2").arg(plugin.id, plugin.version));
    }
    QStringList interfaces;
    for (const char *const *id = plugin.interfaces; *id; id++) {
        interfaces.append(*id);
    }
    if (!interfaces.isEmpty()) {
        lines.append(Ui::tr("Interfaces: %1").arg(interfaces.join(", ")));
    }
    lines.append(Ui::tr("File: %1").arg(QDir::toNativeSeparators(plugin.path)));
    lines.removeAll(QString());
    return lines.join('\n');
}

void showPlugins(MainWindow &window) {
    Session &session = window.session();
    QList<const TengenPluginEntry *> plugins;
    for (int i = 0; const TengenPluginEntry *plugin = tengen_app_plugin(session.app(), i); i++) {
        plugins.append(plugin);
    }
    std::sort(plugins.begin(), plugins.end(), [&session](const auto *a, const auto *b) {
        return std::pair(!*a->problem, pluginTitle(session, *a)) <
               std::pair(!*b->problem, pluginTitle(session, *b));
    });

    auto *dialog = new Dialog(&window, session, Ui::tr("Plugins"), 38);
    auto *list = new RowList(Ui::tr("Plugins found"), [&session, plugins](int row) {
        return pluginTitle(session, *plugins[row]);
    });
    auto *details = new TextBox(Ui::tr("Details"), 5);
    dialog->body()->addWidget(list->frame(), 3);
    dialog->body()->addWidget(details, 1);
    details->setText(Ui::tr("No plugin was found."));
    list->picked = [&session, plugins, details](int row) {
        details->setText(pluginDetails(session, *plugins[row]));
    };
    list->setRows(int(plugins.size()), -1);
    list->focusCell(0);
    list->setFocus();
    dialog->present(32);
}

} // namespace

void addPluginsPage(MainWindow &window) {
    window.commands().add(Menu::Help, Ui::tr("&Plugins…"), {}, [&window] { showPlugins(window); });
}
