import { Button, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { messageOf } from '#shared/refusal.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { submitting } from '#renderer/ui/submitting.ts';

interface FormProps {
  title: string;
  verb: string;
  onClose(): void;
  onSubmit(): Promise<void>;
  children(attempt: (work: Promise<void>) => void): ReactNode;
}

export function DialogForm({ title, verb, onClose, onSubmit, children }: FormProps): ReactNode {
  const [error, setError] = useState<string>();
  const attempt = (work: Promise<void>): void =>
    void work.catch((failure: unknown) => setError(messageOf(failure)));
  return (
    <Modal opened title={title} size={680} onClose={onClose}>
      <form className="stack" onSubmit={submitting(() => attempt(onSubmit()))}>
        {children(attempt)}
        <ErrorText>{error}</ErrorText>
        <Button type="submit" ml="auto">
          {verb}
        </Button>
      </form>
    </Modal>
  );
}
