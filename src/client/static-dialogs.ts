function isBeside(dialog: Element, { target, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect()
  return (
    target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)
  )
}

/** Dialogs written in HTML open by `commandfor`. This adds older browsers, and light dismissal. */
export function assistStaticDialogs(): void {
  document.addEventListener('click', (event) => {
    const target = event.target as Element
    const id = target.closest('[command="show-modal"]')?.getAttribute('commandfor')
    if (id && !('command' in HTMLButtonElement.prototype)) {
      document.querySelector<HTMLDialogElement>(`#${id}`)?.showModal()
    }
    const dialog = target.closest<HTMLDialogElement>('dialog[data-light-dismiss]')
    if (dialog && (target.closest('a') || isBeside(dialog, event))) dialog.close()
  })
}
